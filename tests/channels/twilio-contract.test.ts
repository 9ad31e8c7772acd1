import { expect, it } from 'vitest';
import { contract } from './stand-ins/twilio-contract.ts';

// Without this, a run with no copy of the description would look the same as one that was held to it.
it('holds the Twilio stand-in to Twilio’s OpenAPI description', ({ skip }) => {
  if (!contract) return skip('set TWILIO_OPENAPI to a copy of the description');
  const message = { To: 'whatsapp:+15550000001', From: 'whatsapp:+15550000002', Body: 'Hello' };
  expect(contract.send(message)).toEqual([]);
  expect(contract.send({ ...message, To: undefined })).toHaveLength(1);
  expect(contract.send({ ...message, ContentSid: 'not a sid' })).toHaveLength(1);
  expect(contract.send({ ...message, Buttons: 'two' })).toHaveLength(1);
});
