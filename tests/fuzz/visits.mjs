// The pages and the calls that record.mjs makes seeds of.
export const PAGES = {
  '/form': `<form action=/done method=post><label>City <input name=city required></label><input type=password aria-label=Password>
    <select aria-label=Size><option>S<option>L</select><label><input type=checkbox>Gift</label><input type=date aria-label=Day>
    <div contenteditable aria-label=Note>a <b>bold</b> word</div><button>Pay now</button></form>`,
  '/done': '<h1>Order 1182 saved</h1>',
  '/widgets': `<button onclick="fetch('/done',{method:'POST',body:'a=1'}).then(()=>{d.showModal();console.error('oh')})">Save</button>
    <dialog id=d aria-label=Saved><button onclick="d.close();l.prepend(l.lastChild)">Close</button></dialog><i class="fa fa-trash" onclick=oops()>&nbsp;</i>
    <ul id=l style="height:30px;overflow:auto"><li draggable=true>One<li>Two<li>Three</ul><pre>a\n b</pre>
    <div role=grid aria-rowcount=90><div role=row aria-rowindex=2 aria-selected=true><span role=gridcell aria-colindex=2>b</span><span role=gridcell aria-colindex=1>a</span></div>
    <div role=row aria-rowindex=1><span role=columnheader aria-sort=ascending>H</span></div></div><p style="margin-top:2000px">Far`,
  '/frames': `<iframe title=Near src=/done></iframe><iframe title=Far src={{other}}/inner></iframe><x-a></x-a>
    <script>document.querySelector('x-a').attachShadow({mode:'closed'}).innerHTML='<button>Hidden</button>'</script>`,
  '/inner': '<button onclick="this.after(confirm(`Sure?`))">Ask</button><a href=/done target=_blank>Out</a>',
  '/article': `<nav>Menu</nav><main><h2>Tea</h2><p>A <a href=/done>link</a>, <em>em</em>, <code>c</code><img alt=Pot src=/p.png><ol start=3><li>a<ul><li>b</ul></ol>
    <blockquote>q</blockquote><pre class=language-c>x</pre><hr><table><tr><th>Name<th>Price<tr><td><a href=/done>Green</a><td>4<tr><td colspan=2>None</table>
    <button onclick=this.remove()>Next</button></main>`,
  '/files': '<input type=file aria-label=Attach><a href=/a.csv download>Export</a>',
  '/a.csv': 'a,b',
};

const call = (name) => (args, more) => ({ tool: `browser_${name}`, args, ...more });
const [navigate, snapshot, wait, extract, context, task, tabs] = [
  'navigate',
  'snapshot',
  'wait',
  'extract',
  'context',
  'task',
  'tabs',
].map(call);
const open = (page, more) => navigate({ url: `{{site}}${page}` }, more);
const act = (action, name, args, more) => call('act')({ action, name, ...args }, more);
const login = {
  cookies: [{ name: 'sid', value: '1', domain: '127.0.0.1', path: '/', expires: -1, sameSite: 'Lax' }],
  origins: [{ origin: '{{site}}', localStorage: [{ name: 'token', value: '2' }] }],
};
const guarded = { flags: { writes: 'deny', blockedOrigins: 'localhost' } };

export const VISITS = {
  form: [
    open('/form'),
    act('fill', 'Day', { text: '2026-01-02' }),
    act('selectOption', 'Size', { values: ['L'] }),
    act('check', 'Gift'),
    act('selectText', 'Note', { text: 'word' }),
  ],
  typing: [
    open('/form'),
    act('fill', 'Password', { secret: 'shop' }),
    act('type', 'City', { text: 'Å' }),
    call('screenshot')({ annotate: true }),
    act('press', 'City', { key: 'Enter' }),
    navigate({ action: 'back' }),
  ],
  flow: [
    open('/form'),
    call('act')({
      batch: [
        { action: 'fill', name: 'City', text: 'Oslo' },
        { action: 'click', name: 'Pay now' },
      ],
    }),
    task({ action: 'saveFlow', name: 'pay' }),
    task({ action: 'runFlow', name: 'pay', csv: 'City\nRome' }),
  ],
  widgets: [
    open('/widgets'),
    act('click', 'Save'),
    act('click', 'Close'),
    call('diagnose')({}),
    extract({ mode: 'network', includeBody: true }),
  ],
  pointer: [
    open('/widgets'),
    act('drag', 'One', { toName: 'Save', steps: 2 }),
    act('hover', undefined, { x: 20, y: 20 }),
    act('scroll'),
    snapshot({ name: 'o', boxes: true }),
    { tool: 'page_snapshot', args: {} },
  ],
  frames: [
    open('/frames'),
    act('click', 'Ask'),
    act('dialog'),
    act('click', 'Out'),
    tabs({ action: 'list' }),
    task({ action: 'close' }),
  ],
  reading: [
    open('/article'),
    extract({ mode: 'markdown' }),
    extract({ mode: 'attributes', selector: 'a' }),
    extract({ mode: 'js', expression: '[1]' }),
    wait({ mode: 'text', text: 'Tea' }),
    snapshot({ scope: 'page', maxTokens: 200 }),
  ],
  rows: [
    open('/article'),
    extract({ mode: 'rows', next: 'none' }),
    extract({ mode: 'html', maxTokens: 200 }),
    call('pdf')({}),
    call('status')({}),
  ],
  files: [
    open('/files'),
    call('upload')({ name: 'Attach', paths: ['given.json'] }, { file: {} }),
    call('download')({ name: 'Export' }),
  ],
  context: [
    open('/done'),
    context({ action: 'emulate', device: 'phone', latitude: 1, longitude: 2 }),
    context({ action: 'load', path: 'given.json' }, { file: login }),
    context({ action: 'cookies' }),
    context({ action: 'storage' }),
    context({ action: 'save', path: 'saved.json' }),
    context({ action: 'mock', url: '/done', body: 'hi' }),
    navigate({ action: 'reload' }),
  ],
  guarded: [
    open('/widgets', guarded),
    act('click', 'Save', {}, guarded),
    open('/frames', guarded),
    task({ action: 'handover', reason: 'Sign in' }),
    task({ action: 'resume' }),
  ],
};
