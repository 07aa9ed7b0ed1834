import { python } from '@codemirror/lang-python';
import { EditorView, basicSetup } from 'codemirror';
import CodeMirror from 'codemirror5';
import 'codemirror5/addon/edit/closebrackets.js';
import 'codemirror5/lib/codemirror.css';
import 'codemirror5/mode/python/python.js';

const app = document.getElementById('app');
app.innerHTML = '<button>Run</button><div></div><div style="height:250px;overflow:auto"></div>';
const older = CodeMirror(app.children[1], {
  value: 'old',
  mode: 'python',
  autoCloseBrackets: true,
  screenReaderLabel: 'Five',
});
const newer = new EditorView({
  doc: 'old',
  parent: app.children[2],
  extensions: [basicSetup, python(), EditorView.contentAttributes.of({ 'aria-label': 'Six' })],
});
window.held = { Five: () => older.getValue(), Six: () => newer.state.doc.toString() };
