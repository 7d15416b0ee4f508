// What every test has: a host of its own, and a check that no page logs an error or asks another place.

import { test as base, expect } from '@playwright/test';
import { startHost, type Host } from './host';

export { expect };

export const test = base.extend<{ host: Host; complaints: string[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  complaints: [
    async ({ context, host }, use) => {
      const complaints: string[] = [];
      context.on('weberror', (error) => complaints.push(String(error.error())));
      context.on('console', (message) => {
        const isTheRunners = message.text().includes('blocked by Playwright');
        if (['error', 'warning'].includes(message.type()) && !isTheRunners)
          complaints.push(message.text());
      });
      context.on('request', (request) => {
        if (!request.url().startsWith(host.url)) complaints.push(`asked ${request.url()}`);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
