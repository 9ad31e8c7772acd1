// Slow to load, so it is for `import()`, which in a split bundle finds no named exports in a CommonJS package.
export { generateRequestDetails, generateVAPIDKeys } from 'web-push';
