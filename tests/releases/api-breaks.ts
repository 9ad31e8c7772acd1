// What in a later OpenAPI document would break a program written against an earlier one.
import { isDeepStrictEqual as same } from 'node:util';

// biome-ignore lint/suspicious/noExplicitAny: a document is walked as the plain JSON that it is.
export type Json = any;

const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const NOTES = ['title', 'description', 'example', 'examples', 'deprecated'];
const JUDGED = ['type', 'enum', 'default', 'properties', 'required', 'additionalProperties', 'items'];
const TYPES = ['object', 'array', 'string', 'number', 'boolean', 'null'];

export function apiBreaks(released: Json, today: Json): string[] {
  /** One entry for each shape that a value can have, each with a single type. */
  function shapesOf(document: Json, schema: Json): Json[] {
    if (schema === false) return [];
    const { $ref, anyOf, oneOf, const: only, ...own } = schema === true || schema === undefined ? ({} as Json) : schema;
    const named = $ref && document.components.schemas[$ref.split('/').pop()];
    const inner = named ? [named] : (anyOf ?? oneOf);
    if (inner) return inner.flatMap((one: Json) => shapesOf(document, { ...one, ...own }));
    const values = only === undefined ? own.enum : [only];
    return [own.type ?? TYPES].flat().map((type) => ({
      ...own,
      type,
      enum: type === 'null' ? undefined : values?.filter((value: unknown) => value !== null),
    }));
  }

  const open = new Set<string>();
  /** A request may only widen. An answer keeps its shapes and takes no new ones, but may gain fields and codes. */
  function compare(way: 'request' | 'answer', was: Json, is: Json, at: string): string[] {
    const pair = was?.$ref && `${way} ${was.$ref} ${is?.$ref}`;
    if (open.has(pair)) return [];
    if (pair) open.add(pair);
    const [old, now] = [shapesOf(released, was), shapesOf(today, is)];
    const fits = (narrow: Json, wide: Json) =>
      narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');
    const nearest = (tries: string[][], otherwise: string) =>
      tries.sort((a, b) => a.length - b.length)[0] ?? [`${at}: ${otherwise}`];
    const breaks =
      way === 'request'
        ? old.flatMap((one) =>
            nearest(
              now.filter((other) => fits(one, other)).map((other) => narrowed(one, other, at)),
              `no longer takes type ${one.type}`,
            ),
          )
        : now.flatMap((one) =>
            nearest(
              old.filter((other) => fits(one, other)).map((other) => withheld(other, one, at)),
              `may now have type ${one.type}`,
            ),
          );
    open.delete(pair);
    return breaks;
  }

  function narrowed(was: Json, is: Json, at: string): string[] {
    const breaks = [...droppedValues(was, is, at)];
    if (is.enum && !was.enum) breaks.push(`${at}: now takes only listed values`);
    if (was.default !== undefined && !same(was.default, is.default)) breaks.push(`${at}: default changed`);
    for (const [word, value] of Object.entries<Json>(is)) {
      if (JUDGED.includes(word) || NOTES.includes(word) || same(value, was[word])) continue;
      const isLooser =
        (UPPER_LIMITS.includes(word) && value > was[word]) || (LOWER_LIMITS.includes(word) && value < was[word]);
      // Whatever else has changed, such as a pattern, is taken to be stricter.
      if (!isLooser) breaks.push(`${at}: ${word} was ${JSON.stringify(was[word])}, is ${JSON.stringify(value)}`);
    }
    if (was.type === 'array' && (was.items || is.items))
      breaks.push(...compare('request', was.items, is.items, `${at}[]`));
    if (was.type !== 'object') return breaks;
    for (const name of is.required ?? []) if (!was.required?.includes(name)) breaks.push(`${at}.${name}: now required`);
    if (was.additionalProperties !== undefined || is.additionalProperties !== undefined)
      breaks.push(...compare('request', was.additionalProperties, is.additionalProperties, `${at}.*`));
    return [...breaks, ...inFields('request', was, is, at)];
  }

  function withheld(was: Json, is: Json, at: string): string[] {
    const breaks = [...droppedValues(was, is, at)];
    if (was.format && was.format !== is.format) breaks.push(`${at}: format was ${was.format}, is ${is.format}`);
    if (was.type === 'array' && was.items) breaks.push(...compare('answer', was.items, is.items, `${at}[]`));
    if (was.type !== 'object') return breaks;
    for (const name of was.required ?? [])
      if (is.properties?.[name] && !is.required?.includes(name)) breaks.push(`${at}.${name}: may now be missing`);
    if (typeof was.additionalProperties === 'object')
      breaks.push(...compare('answer', was.additionalProperties, is.additionalProperties, `${at}.*`));
    return [...breaks, ...inFields('answer', was, is, at)];
  }

  function inFields(way: 'request' | 'answer', was: Json, is: Json, at: string): string[] {
    return Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
      is.properties?.[name] ? compare(way, field, is.properties[name], `${at}.${name}`) : `${at}.${name}: removed`,
    );
  }

  function inContent(way: 'request' | 'answer', was: Json, is: Json, at: string): string[] {
    return Object.entries<Json>(was?.content ?? {}).flatMap(([type, { schema }]) =>
      is?.content?.[type] ? compare(way, schema, is.content[type].schema, at) : `${at}: ${type} removed`,
    );
  }

  function inOperation(was: Json, is: Json, at: string): string[] {
    if (!is) return [`${at}: removed`];
    const breaks: string[] = [];
    // Generated clients name their methods after it.
    if (was.operationId !== is.operationId) breaks.push(`${at}: renamed to ${is.operationId}`);
    if (!same(was.security ?? released.security, is.security ?? today.security)) breaks.push(`${at}: security changed`);
    const [old, now] = [was, is].map(
      ({ parameters = [] }) =>
        new Map<string, Json>(parameters.map((one: Json) => [`${at} ${one.in} ${one.name}`, one])),
    );
    for (const [name, { schema }] of old)
      breaks.push(...(now.has(name) ? compare('request', schema, now.get(name).schema, name) : [`${name}: removed`]));
    for (const [name, { required }] of now)
      if (required && !old.get(name)?.required) breaks.push(`${name}: now required`);
    if (is.requestBody?.required && !was.requestBody?.required) breaks.push(`${at} body: now required`);
    breaks.push(...inContent('request', was.requestBody, is.requestBody, `${at} body`));
    for (const [status, answer] of Object.entries(was.responses)) {
      const [still, place] = [is.responses[status], `${at} answer ${status}`];
      breaks.push(...(still ? inContent('answer', answer, still, place) : [`${place}: removed`]));
    }
    return breaks;
  }

  const schemes = Object.entries<Json>(released.components.securitySchemes).flatMap(([name, was]) => {
    const is = today.components.securitySchemes?.[name];
    return ['type', 'scheme', 'in', 'name'].every((word) => was[word] === is?.[word]) ? [] : `scheme ${name}: changed`;
  });
  const operations = Object.entries<Json>(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) =>
      inOperation(was, today.paths[path]?.[method], `${method} ${path}`),
    ),
  );
  return [...new Set([...schemes, ...operations])];
}

function droppedValues(was: Json, is: Json, at: string): string[] {
  const dropped = is.enum ? (was.enum ?? []).filter((value: unknown) => !is.enum.includes(value)) : [];
  return dropped.map((value: unknown) => `${at}: value ${value} removed`);
}
