// What a player does and sees through WebDriver, which waits for nothing by itself.

import { expect } from '@playwright/test';
import { error, type WebDriver, type WebElement } from 'selenium-webdriver';

/** How the page is waited for, in milliseconds. */
const WAITING = { timeout: 20_000, intervals: [50] };
/** What a click may meet while a page is still being drawn. It has then done nothing. */
const NOT_YET = [error.StaleElementReferenceError, error.ElementClickInterceptedError];

export const STATUS = '[role=status]';
export const BANNER = 'header';

/** In the page: the control that is called `name` in `within`, once it takes clicks. */
function findReady(name: string, within: string) {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector(within);
  return [...(scope?.querySelectorAll<HTMLElement>('button:enabled, a[href]') ?? [])].find(
    (it) =>
      new RegExp(name).test(it.ariaLabel ?? it.textContent.replace(/\s+/g, ' ').trim()) &&
      !it.closest('[aria-disabled="true"]'),
  );
}

/** In the page: the label, or else the text, of all that a selector finds. */
function readAll(selector: string, isLabel: boolean) {
  return [...document.querySelectorAll<HTMLElement>(selector)].map((it) =>
    (isLabel ? (it.ariaLabel ?? '') : it.innerText).replace(/\s+/g, ' ').trim(),
  );
}

/** In the page: keeps the next picker from opening, as a driven browser cancels it at once. */
function holdPicker() {
  addEventListener('click', function hold(event) {
    if (!(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    removeEventListener('click', hold);
  });
}

/** Someone at a browser, who knows the app's address. */
export class Player {
  constructor(
    readonly browser: WebDriver,
    readonly url: string,
  ) {}

  /** Opens an address. */
  async visit(hash: string) {
    await this.browser.get(`${this.url}#/${hash}`);
  }

  /** The texts of all that a selector finds. */
  texts(selector: string): Promise<string[]> {
    return this.browser.executeScript(readAll, selector, false);
  }

  /** Their labels. */
  labels(selector: string): Promise<string[]> {
    return this.browser.executeScript(readAll, selector, true);
  }

  /** Waits until the text of what a selector finds matches, and gives the match. */
  async sees(selector: string, pattern: RegExp) {
    let text = '';
    const read = async () => (text = (await this.texts(selector)).join('\n'));
    await expect.poll(read, WAITING).toMatch(pattern);
    return text.match(pattern)!;
  }

  /** Clicks each of some buttons or links. A name is a pattern for the whole of theirs. */
  async click(...names: string[]) {
    for (const name of names) await this.clickIn('body', name);
  }

  /** Clicks one within a part of the page. */
  async clickIn(within: string, name: string) {
    const attempt = async () => {
      const control: WebElement = await this.browser.executeScript(findReady, `^${name}$`, within);
      if (!control) return `no control "${name}" takes clicks`;
      return control.click().then(
        () => 'clicked',
        (fault: Error) => {
          if (NOT_YET.some((kind) => fault instanceof kind)) return String(fault);
          throw fault;
        },
      );
    };
    await expect.poll(attempt, WAITING).toBe('clicked');
  }

  /** Clicks a button that opens the file picker, and picks the files at these paths. */
  async pick(opener: string, paths: string[]) {
    await this.browser.executeScript(holdPicker);
    await this.click(opener);
    await this.browser.findElement({ css: 'input[type=file]' }).sendKeys(paths.join('\n'));
  }

  /** Types at whatever has the focus. */
  async type(keys: string) {
    await this.browser.actions().sendKeys(keys).perform();
  }
}
