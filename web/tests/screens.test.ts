// Every screen passes axe in both themes, and fits every window, with large text too.

import { AxeBuilder } from '@axe-core/playwright';
import { misfits, resize } from './support/fit';
import { SCREENS, SIZES } from './support/screens';
import { expect, test } from './support/test';

for (const [name, reach] of Object.entries(SCREENS)) {
  test(name, async ({ page }) => {
    await reach(page);
    // Axe passes over a control that ignores taps.
    await expect(page.locator('[data-settling]')).toHaveCount(0);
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
      await resize(page, viewport);
      expect.soft(await misfits(page), size).toEqual([]);
    }
  });
}
