import * as monaco from 'monaco-editor';

const app = document.getElementById('app');
app.innerHTML = '<button>Run</button><div style="height:300px"></div>';
// The editor works without its helper thread, which would need a bundle of its own.
window.MonacoEnvironment = { getWorker: () => new Worker(URL.createObjectURL(new Blob([]))) };
const editor = monaco.editor.create(app.lastChild, {
  value: Array.from({ length: 80 }, (_, n) => `line ${n + 1}`).join('\n'),
  ariaLabel: 'Code',
  minimap: { enabled: false },
});
app.firstChild.onclick = () => window.report(JSON.stringify(editor.getValue()));
window.held = { Code: () => editor.getValue() };
