// The yardstick for a page: a tiny script that draws one field.
const PAGE =
  '<!doctype html><meta name="viewport" content="width=device-width"><script type="module" src="/tiny.js"></script><body>';
const SCRIPT = `document.body.innerHTML = '<form class="ask"><label>Name <input></label></form>'`;

export default {
  fetch(request) {
    const isScript = request.url.endsWith(".js");
    const headers = { "Content-Type": isScript ? "text/javascript" : "text/html" };
    return new Response(isScript ? SCRIPT : PAGE, { headers });
  },
};
