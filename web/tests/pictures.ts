// Photographs every screen at each size, in both themes, for a person to look at.

import { resize } from './support/fit';
import { SCREENS, SIZES } from './support/screens';
import { test } from './support/test';

for (const [name, reach] of Object.entries(SCREENS)) {
  test(name, async ({ page }) => {
    await reach(page);
    for (const [size, viewport] of Object.entries(SIZES)) {
      await resize(page, viewport);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        const path = `test-results/pictures/${name}.${size}.${colorScheme}.png`;
        await page.screenshot({ path, animations: 'disabled' });
      }
    }
  });
}
