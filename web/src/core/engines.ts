// The app's two modules: a small one that the first screen waits for, and the whole app for every
// other page. Each loads when it is first needed.

import loadHome, { HomeReader } from '../../pkg/home';
import homeUrl from '../../pkg/home_bg.wasm?url';
import loadApp, { App, type FileStore } from '../../pkg/parlour';
import appUrl from '../../pkg/parlour_bg.wasm?url';
import { LazyModule } from '../browser/modules';

/** Either module, as the first screen reads it. */
export type Reader = Pick<App, 'home' | 'notices'>;

/** The two modules, on one set of saves. */
export class Engines {
  #modules = { home: new LazyModule(homeUrl), app: new LazyModule(appUrl) };
  #home: HomeReader | undefined;
  #app: App | undefined;
  #starting: Promise<unknown> | undefined;

  /** Notes the saves, which may still be opening. */
  constructor(private readonly store: Promise<FileStore>) {}

  /** The whole app. After a failure, the next call tries again. */
  async app(): Promise<App> {
    const [module, store] = await Promise.all([this.#modules.app.load(), this.store]);
    await (this.#starting ??= loadApp({ module_or_path: module }));
    return (this.#app ??= new App(store));
  }

  /** What reads the first screen: the whole app once that is there, or else the small module. */
  async reader(): Promise<Reader> {
    const loaded = this.#app ?? this.#home;
    if (loaded) return loaded;
    const [module, store] = await Promise.all([this.#modules.home.load(), this.store]);
    await loadHome({ module_or_path: module });
    return (this.#home ??= new HomeReader(store));
  }

  /** Takes what the player should know since the last call. */
  notices(): string[] {
    return [this.#home, this.#app].flatMap((engine) => engine?.notices() ?? []);
  }
}
