import 'layui';
import 'layui/dist/css/layui.css';
import { SIZES, orderTree, orders, wanted } from '../orders.js';

const { layui } = window;
const column = (field, more) => ({ field, title: field, ...more });
const plain = { elem: '#orders', cols: [[column('no'), column('item')]] };
const tree = (expandAllDefault) =>
  layui.treeTable.render({
    ...plain,
    data: orderTree(),
    tree: { customName: { name: 'no', id: 'no' }, view: { expandAllDefault } },
  });
const radio = (row, size) => `<input type=radio name=${row.no} title=${size} ${row.size === size ? 'checked' : ''}>`;

const TABLES = {
  paged: () => layui.table.render({ ...plain, data: orders(83), page: true }),
  served: () =>
    layui.table.render({
      ...plain,
      url: '/api/orders',
      method: 'post',
      contentType: 'application/json',
      page: true,
      parseData: ({ rows, total }) => ({ code: 0, count: total, data: rows }),
    }),
  frozen: () =>
    layui.table.render({
      ...plain,
      data: orders(30),
      height: 300,
      cols: [
        [
          column('no', { fixed: 'left', width: 120 }),
          column('item', { width: 900 }),
          column('note', { width: 900 }),
          column('size', { fixed: 'right', width: 120 }),
        ],
      ],
    }),
  tree: () => tree(true),
  folded: () => tree(false),
  cells: () =>
    layui.table.render({
      ...plain,
      data: orders(6),
      cols: [
        [
          column('no'),
          column('note', { width: 150 }),
          column('active', {
            templet: ({ active }) => `<input type=checkbox lay-skin=switch title="开|关" ${active ? 'checked' : ''}>`,
          }),
          column('size', { templet: (row) => SIZES.map((size) => radio(row, size)).join('') }),
        ],
      ],
    }),
};

document.getElementById('app').innerHTML = '<table id=orders></table>';
layui.use(TABLES[wanted()]);
