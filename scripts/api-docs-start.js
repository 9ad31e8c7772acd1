// Runs in the API docs page. "Try it out" goes to wherever the page came from, under any path prefix.
void fetch('openapi.json')
  .then((response) => response.json())
  .then((spec) => {
    const url = new URL('..', location.href).href.replace(/\/$/, '');
    window.SwaggerUIBundle({ spec: { ...spec, servers: [{ url }] }, dom_id: '#docs', validatorUrl: null });
  });
