// For `import()`, which in a split bundle finds no named exports in a CommonJS package.
export { MqttClient } from 'mqtt';
