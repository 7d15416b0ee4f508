// What the player is told or asked, over whichever page is open.

/** How long a notice stays, in milliseconds: a start, and more for each character. */
const READING_TIME = { start: 2500, character: 55 };
/** The most notices that show at once. */
const MOST = 3;

/** A question that is answered yes or no. */
export interface Question {
  text: string;
  /** The word on the button that says yes. */
  verb: string;
  answer: (isYes: boolean) => void;
}

/** A text that stays until it is closed. */
export interface Letter {
  title: string;
  lines: string[];
}

/** The notices that show, and any question or longer text. */
export class Notices {
  shown: string[] = $state.raw([]);
  question: Question | undefined = $state.raw();
  letter: Letter | undefined = $state.raw();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #timers = new Map<string, number>();

  /** Shows a notice for long enough to read it, unless it shows already. */
  tell = (notice: string): void => {
    if (this.shown.includes(notice)) return;
    this.shown = [...this.shown, notice].slice(-MOST);
    const time = READING_TIME.start + READING_TIME.character * notice.length;
    const timer = window.setTimeout(() => this.dismiss(notice), time);
    this.#timers.set(notice, timer);
  };

  /** Takes a notice away. */
  dismiss(notice: string): void {
    clearTimeout(this.#timers.get(notice));
    this.#timers.delete(notice);
    this.shown = this.shown.filter((other) => other !== notice);
  }

  /** Asks whether to go ahead. */
  confirm(text: string, verb: string): Promise<boolean> {
    return new Promise((settle) => {
      const answer = (isYes: boolean): void => {
        this.question = undefined;
        settle(isYes);
      };
      this.question = { text, verb, answer };
    });
  }
}
