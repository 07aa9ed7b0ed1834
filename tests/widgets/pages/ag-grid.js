import { AllCommunityModule, ModuleRegistry, createGrid } from 'ag-grid-community';

ModuleRegistry.registerModules([AllCommunityModule]);
const app = document.getElementById('app');
app.innerHTML = '<input aria-label="Quick filter"><div style="height:320px"></div>';
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const grid = createGrid(app.lastChild, {
  columnDefs: [
    { field: 'item', pinned: 'left', filter: true },
    { field: 'stock', editable: true },
    ...months.map((field) => ({ field })),
  ],
  rowData: Array.from({ length: 10000 }, (_, n) => ({
    item: `Part ${n}`,
    stock: (n * 7) % 10007,
    ...Object.fromEntries(months.map((month, index) => [month, n + index])),
  })),
  onCellValueChanged: ({ data }) => window.report(`${data.item} ${data.stock}`),
});
let timer;
app.firstChild.oninput = ({ target }) => {
  clearTimeout(timer);
  timer = setTimeout(() => grid.setGridOption('quickFilterText', target.value), 400);
};
