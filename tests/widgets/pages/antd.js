import {
  Button,
  Checkbox,
  DatePicker,
  Dropdown,
  Form,
  Input,
  InputNumber,
  Modal,
  Pagination,
  Popconfirm,
  Radio,
  Select,
  Slider,
  Switch,
  Table,
  Tabs,
  Tree,
  message,
} from 'antd';
import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

const cities = ['Oslo', 'Bergen', 'Tromsø', ...Array.from({ length: 200 }, (_, n) => `Town ${n}`)].map((value) => ({
  value,
}));
const folders = [
  {
    key: 'docs',
    title: 'Documents',
    children: [
      { key: 'tax', title: 'Taxes' },
      { key: 'cv', title: 'Letters' },
    ],
  },
  { key: 'pics', title: 'Pictures' },
];

function Booking() {
  const finish = ({ guest, city, day, rooms, meal, pets }) => {
    window.report([guest, city, day?.format('YYYY-MM-DD'), rooms, meal, pets].join());
    message.success('Booking stored');
  };
  const item = (name, label, control, more) => h(Form.Item, { name, label, ...more }, control);
  return h(
    Form,
    { onFinish: finish, style: { width: 500 }, initialValues: { rooms: 1 } },
    item('guest', 'Guest', h(Input, { allowClear: true }), { rules: [{ required: true, message: 'Who is coming?' }] }),
    item('city', 'City', h(Select, { options: cities, showSearch: true })),
    item('day', 'Day', h(DatePicker)),
    item('rooms', 'Rooms', h(InputNumber)),
    item('meal', 'Meal', h(Radio.Group, { options: ['Breakfast', 'Dinner'], optionType: 'button' })),
    item('pets', 'Pets', h(Switch), { valuePropName: 'checked' }),
    item('noise', 'Noise', h(Slider)),
    h(Checkbox, null, 'Newsletter'),
    h(Button, { htmlType: 'submit', type: 'primary' }, 'Book'),
  );
}

function Orders() {
  const [rows, setRows] = useState(['Tea', 'Milk', 'Bread'].map((name, key) => ({ key, name, price: 7 - 2 * key })));
  const [editing, setEditing] = useState();
  const remove = (row) => {
    window.report(`deleted ${row.name}`);
    setRows(rows.filter((other) => other !== row));
  };
  const actions = (_, row) => [
    h(Button, { key: 'edit', onClick: () => setEditing(row) }, 'Edit'),
    h(Popconfirm, { key: 'delete', title: 'Really delete?', onConfirm: () => remove(row) }, h(Button, null, 'Delete')),
  ];
  const columns = [
    { title: 'Name', dataIndex: 'name' },
    { title: 'Price', dataIndex: 'price', sorter: (a, b) => a.price - b.price },
    { title: 'Actions', render: actions },
  ];
  const save = () => {
    window.report(`renamed ${editing.name}`);
    setRows(rows.map((row) => (row.key === editing.key ? editing : row)));
    setEditing(undefined);
  };
  return h(
    'div',
    null,
    h(
      Dropdown,
      { menu: { items: [{ key: 'csv', label: 'As CSV' }], onClick: ({ key }) => window.report(key) } },
      h(Button, null, 'Export'),
    ),
    h(Table, { dataSource: rows, columns, rowSelection: {}, pagination: false }),
    h(Pagination, { total: 40 }),
    h(
      Modal,
      { open: !!editing, title: 'Edit order', onOk: save, onCancel: () => setEditing(undefined) },
      h(Input, {
        'aria-label': 'New name',
        value: editing?.name,
        onChange: (event) => setEditing({ ...editing, name: event.target.value }),
      }),
    ),
  );
}

createRoot(document.getElementById('app')).render(
  h(Tabs, {
    items: [
      { key: 'booking', label: 'Booking', children: h(Booking) },
      { key: 'orders', label: 'Orders', children: h(Orders) },
      {
        key: 'files',
        label: 'Files',
        children: h(Tree, { treeData: folders, checkable: true, onCheck: (keys) => window.report(`checked ${keys}`) }),
      },
    ],
  }),
);
