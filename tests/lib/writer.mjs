// A site with every way for a page to write.

export const WRITER = {
  '/': `<form method=post action=/form><input aria-label=City name=city value=北京><input aria-label=Password type=password name=password value=hunter2>
    <button>By form</button><button formtarget=_blank>By popup</button></form>
    <button onclick="fetch('/call', { method: 'PUT', body: '{&quot;city&quot;: &quot;Oslo&quot;}' }).then(() => { note.textContent = 'Stored' }, () => {})">By call</button>
    <button onclick="fetch('/paid', { method: 'POST' })">Pay now</button>
    <button onclick="navigator.sendBeacon('/beacon', 'x')">By beacon</button>
    <button onclick="new Worker('/worker.js').onmessage = () => report('worker ended')">By worker</button>
    <button onclick="navigator.serviceWorker.register('/service.js')">By service worker</button>
    <button onclick="fetch('/unseen?change=1')">By link</button>
    <iframe src="{{other}}/frame"></iframe><p id=note></p>`,
  '/frame': "<button onclick=\"fetch('/framed', { method: 'POST' }).catch(() => {})\">In frame</button>",
  '/worker.js': 'fetch("/from-worker", { method: "POST" }).catch(() => {}).then(() => postMessage(0))',
  '/service.js':
    'oninstall = (event) => event.waitUntil(fetch("/from-service", { method: "POST" }).then(() => registration.unregister()))',
  '/form': '<h1>Form received</h1>',
  '/call': 'ok',
  '/paid': 'ok',
};

export const writesTo = (site) => site.requests.filter(({ method }) => method !== 'GET').map(({ url }) => url);
