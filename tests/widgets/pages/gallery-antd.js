import * as A from 'antd';
import dayjs from 'dayjs';
import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';
import * as data from '../gallery-data.js';

const DAY = 'YYYY-MM-DD';

function Gallery() {
  const [form] = A.Form.useForm();
  const [rest, setRest] = useState(data.start);
  const set = (key) => (value) => setRest((old) => ({ ...old, [key]: value }));
  window.state = () => {
    const { day, time, period, ...others } = form.getFieldsValue();
    const dates = {
      day: day?.format(DAY),
      time: time?.format('HH:mm:ss'),
      period: period?.map((end) => end?.format(DAY)),
    };
    return { ...rest, ...others, ...dates };
  };
  const item = (label, control, props, more) =>
    h(A.Form.Item, { name: label.toLowerCase(), label, ...more }, h(control, props));
  const flag = { valuePropName: 'checked' };
  const fieldNames = { title: 'label', key: 'value' };
  const columns = [
    { title: 'Order', dataIndex: 'no', fixed: 'left', width: 120 },
    { title: 'Item', dataIndex: 'item' },
    {
      title: 'Enabled',
      width: 100,
      render: (_, { no }) =>
        h(A.Switch, {
          checked: rest.enabled.includes(no),
          onChange: (on) => set('enabled')(data.including(rest.enabled, no, on)),
        }),
    },
    { title: 'Price', dataIndex: 'price' },
    {
      title: 'Actions',
      fixed: 'right',
      width: 110,
      render: (_, { no }) => h(A.Button, { onClick: () => set('deleted')(no) }, 'Delete'),
    },
  ];
  return h(
    'div',
    { style: { width: 640, margin: 16 } },
    h(
      A.Form,
      { form, initialValues: data.start(), labelCol: { span: 5 } },
      item('Name', A.Input, { allowClear: true }),
      item('Notes', A.Input.TextArea),
      item('Amount', A.InputNumber, { min: 0, max: 500 }),
      item('Guests', A.Select, { options: data.guests }),
      item('City', A.Select, { options: data.cities, allowClear: true }),
      item('Branch', A.Select, { options: data.branches, showSearch: true }),
      item('Far', A.Select, { options: data.branches }),
      item('Tags', A.Select, { options: data.tags, mode: 'multiple' }),
      item('Region', A.Cascader, { options: data.regions }),
      item('Team', A.TreeSelect, { treeData: data.teams }),
      item('Customer', A.AutoComplete, { options: data.customers, showSearch: { filterOption: true } }),
      item('Day', A.DatePicker, { defaultPickerValue: dayjs('2027-03-01') }),
      item('Time', A.TimePicker),
      item('Period', A.DatePicker.RangePicker),
      h(A.Form.Item, { name: 'urgent', ...flag }, h(A.Checkbox, null, 'Urgent')),
      item('Hobbies', A.Checkbox.Group, { options: data.hobbies }),
      item('Size', A.Radio.Group, { options: data.sizes }),
      item('Meal', A.Segmented, { options: data.meals }),
      item('Renew', A.Switch, {}, flag),
      item('Alerts', A.Switch, { checkedChildren: 'On', unCheckedChildren: 'Off' }, flag),
      item('Locked', A.Switch, { disabled: true }, flag),
      item('Volume', A.Slider),
      item('Score', A.Rate),
      item(
        'Rights',
        A.Transfer,
        { dataSource: data.rights, render: ({ label }) => label },
        { valuePropName: 'targetKeys' },
      ),
      h(
        A.Form.Item,
        { label: 'File' },
        h(A.Upload, { beforeUpload: ({ name }) => set('file')(name) ?? false }, h(A.Button, null, 'Attach')),
      ),
    ),
    h(A.Tabs, {
      style: { width: 400 },
      activeKey: rest.month,
      onChange: set('month'),
      items: data.months.map((label) => ({ key: label, label })),
    }),
    h(A.Tree, { treeData: data.folders, fieldNames, checkable: true, defaultExpandAll: true, onCheck: set('folders') }),
    h(A.Table, {
      dataSource: data.orders,
      rowKey: 'no',
      columns,
      scroll: { x: 1100 },
      rowSelection: { onChange: set('picked') },
      pagination: false,
    }),
    h(A.Pagination, { total: 40, onChange: set('page') }),
  );
}

createRoot(document.getElementById('app')).render(h(Gallery));
