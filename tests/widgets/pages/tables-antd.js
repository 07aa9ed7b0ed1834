import { Button, Radio, Switch, Table, Typography } from 'antd';
import { createElement as h, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { SIZES, fetchOrders, orderTree, orders, wanted } from '../orders.js';

const column = (dataIndex, more) => ({ title: dataIndex, dataIndex, ...more });
const table = (props) =>
  h(Table, { rowKey: 'no', columns: [column('no'), column('item')], pagination: false, ...props });

function Served() {
  const [current, setCurrent] = useState(1);
  const [got, setGot] = useState({ rows: [] });
  useEffect(() => void fetchOrders(current).then((answer) => setGot({ ...answer, current })), [current]);
  const pagination = { current, total: got.total, onChange: setCurrent, showTotal: (total) => `共 ${total} 条` };
  return table({ dataSource: got.rows, loading: got.current !== current, pagination });
}

const TABLES = {
  paged: () => table({ dataSource: orders(83), pagination: {} }),
  served: Served,
  frozen: () =>
    table({
      dataSource: orders(30),
      scroll: { x: 2000, y: 300 },
      columns: [
        column('no', { fixed: 'left', width: 120 }),
        column('item'),
        column('note'),
        column('size', { fixed: 'right', width: 120 }),
      ],
    }),
  virtual: () => table({ dataSource: orders(300), virtual: true, scroll: { x: 600, y: 300 } }),
  tree: () => table({ dataSource: orderTree(), expandable: { defaultExpandAllRows: true } }),
  folded: () => table({ dataSource: orderTree() }),
  cells: () =>
    table({
      dataSource: orders(6),
      columns: [
        column('no'),
        column('note', {
          width: 150,
          render: (note) => h(Typography.Text, { ellipsis: { suffix: '' }, style: { width: 120 } }, note),
        }),
        column('active', {
          render: (checked) => h(Switch, { checked, checkedChildren: '开', unCheckedChildren: '关' }),
        }),
        column('size', { render: (value) => h(Radio.Group, { value, options: SIZES }) }),
      ],
    }),
};

createRoot(document.getElementById('app')).render([
  h(TABLES[wanted()]),
  wanted() === 'paged' && h(Button, { onClick: () => window.report('decoy') }, 'Next'),
]);
