// What the product needs to answer a claim or a board, beyond what the floor itself uses. They are loaded, never called.
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import { customAlphabet } from 'nanoid';
import { RRuleTemporal } from 'rrule-temporal';
import { Temporal } from 'temporal-polyfill';
import { createTranslator } from 'use-intl/core';
import { z } from 'zod';

// Kept where the bundler cannot see that nothing uses them.
Object.assign(globalThis, {
  libraries: [dequal, klona, customAlphabet, RRuleTemporal, Temporal, createTranslator, z.object, z.string, z.union],
});
