// Twilio's OpenAPI description is not kept in this repository. Where a copy is at hand, requests and answers are held to it too.
import { existsSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

const FILE = process.env.TWILIO_OPENAPI ?? '../shared/reference/twilio-messages.openapi.json';

function load() {
  const { paths, components } = JSON.parse(readFileSync(FILE, 'utf8'));
  const { get, post } = paths['/2010-04-01/Accounts/{AccountSid}/Messages.json'];
  const formats = {
    uri: (text: string) => URL.canParse(text, 'https://relative.example'),
    'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/,
  };
  const ajv = new Ajv({ strict: false, coerceTypes: true, logger: false, formats });
  const checker = (schema: object) => {
    const validate = ajv.compile({ ...schema, components });
    return (value: object) => (validate(structuredClone(value)) ? [] : [ajv.errorsText(validate.errors)]);
  };
  const query = (get.parameters as { name: string; in: string; schema: object }[]).filter((one) => one.in === 'query');
  const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
  const closed = { additionalProperties: false };
  return {
    send: checker({ ...post.requestBody.content['application/x-www-form-urlencoded'].schema, ...closed }),
    sent: checker(post.responses[201].content['application/json'].schema),
    list: checker({ type: 'object', properties, ...closed }),
    listed: checker(get.responses[200].content['application/json'].schema),
  };
}

/** Each check returns what is wrong. */
export const contract = existsSync(FILE) ? load() : undefined;
