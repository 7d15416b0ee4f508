// Photographs every screen at each size, in both themes, for a person to look at.

import { SCREENS } from './support/screens';
import { test } from './support/test';

const SIZES = { small: [320, 568], phone: [390, 760], sideways: [760, 360], desktop: [1360, 860] };

for (const [name, reach] of Object.entries(SCREENS)) {
  test(name, async ({ page }) => {
    await reach(page);
    for (const [size, [width, height]] of Object.entries(SIZES)) {
      await page.setViewportSize({ width, height });
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        const path = `test-results/pictures/${name}.${size}.${colorScheme}.png`;
        await page.screenshot({ path, animations: 'disabled' });
      }
    }
  });
}
