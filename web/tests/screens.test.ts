// Every screen passes axe in both themes, and fits every window.

import { AxeBuilder } from '@axe-core/playwright';
import { SCREENS, SIZES } from './support/screens';
import { expect, test } from './support/test';

for (const [name, reach] of Object.entries(SCREENS)) {
  test(name, async ({ page }) => {
    await reach(page);
    for (const [colorScheme, viewport] of [
      ['light', SIZES.phone],
      ['dark', SIZES.desktop],
    ] as const) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const findings = violations.flatMap(({ id, nodes }) =>
        nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`),
      );
      expect.soft(findings, colorScheme).toEqual([]);
    }
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      const spill = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const isGame = document.querySelector('.screen') !== null;
        return [scrollWidth - innerWidth, isGame ? scrollHeight - innerHeight : 0];
      });
      expect.soft(spill, size).toEqual([0, 0]);
    }
  });
}
