// What it takes for a screen to fit a window.

import type { Page } from '@playwright/test';

/** Sets the size of the window and of its text, and waits until the page has followed. */
export async function resize(page: Page, size: { width: number; height: number; text?: number }) {
  await page.setViewportSize(size);
  await page.evaluate(async (text) => {
    document.documentElement.style.fontSize = text ? `${text}px` : '';
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }, size.text);
}

/** Lists every way in which the page doesn't fit. */
export function misfits(page: Page) {
  return page.evaluate(() => {
    const [LEAST, faults] = [24, [] as string[]];
    const all = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter(
        (it) => it.checkVisibility() && !it.closest('.spoken'),
      );
    const note = (isFault: boolean, fault: string, element: HTMLElement) =>
      isFault && faults.push(`${fault}: ${element.ariaLabel ?? element.innerText.slice(0, 40)}`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth) faults.push('the page is too wide');
    if (all('.screen').length > 0 && scrollHeight > innerHeight)
      faults.push('the game is too high');
    // A tile is aimed at before any move that can't be undone, and a ship has a margin that takes taps.
    for (const target of all(':is(button, a, input):not(.water *)')) {
      const { width, height } = target.getBoundingClientRect();
      note(Math.min(width, height) < LEAST - 0.1, `${width} by ${height} px`, target);
    }
    for (const control of all('.controls button:not(dialog *), .screen header :is(a, button)')) {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const isOut = Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
      note(isOut, 'out of view', control);
    }
    for (const box of all('.button:not(label), h1, header p, .info, .controls > *, dialog')) {
      note(box.scrollWidth > box.clientWidth + 1, 'cut off', box);
    }
    for (const peg of all('.board ol .peg')) {
      note(parseFloat(getComputedStyle(peg).fontSize) < 12, 'too small to read', peg);
    }
    for (const label of all('.button, h1, h2, b, strong, dt')) {
      const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        for (const { index, 0: word } of text.textContent!.matchAll(/\w+/g)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          note(range.getClientRects().length > 1, `"${word}" is broken`, label);
        }
      }
    }
    return [...new Set(faults)];
  });
}
