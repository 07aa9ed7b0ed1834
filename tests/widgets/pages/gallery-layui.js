import 'layui/dist/css/layui.css';
import 'layui/dist/layui.js';
import * as data from '../gallery-data.js';

const { layui } = window;
const { form, laydate, laypage, rate, slider, table, tabs, transfer, tree, upload } = layui;
const rest = data.start();
const item = (label, html) =>
  `<div class=layui-form-item><label class=layui-form-label>${label}</label><div class=layui-input-block>${html}</div></div>`;
const input = (label, more = '') =>
  item(label, `<input name=${label.toLowerCase()} id=${label}Box class=layui-input placeholder=请输入 ${more}>`);
const select = (label, options, more = '', first = '<option value="">请选择') =>
  item(
    label,
    `<select name=${label.toLowerCase()} ${more}>${first}${options.map((one) => `<option value="${one.value}">${one.label}`).join('')}</select>`,
  );
const toggle = (label, more) =>
  item(label, `<input type=checkbox name=${label.toLowerCase()} lay-skin=switch ${more}>`);

document.getElementById('app').innerHTML =
  `<div style="width: 720px; margin: 16px"><form class=layui-form lay-filter=all>
  ${input('Name')}${item('Notes', '<textarea name=notes class=layui-textarea></textarea>')}
  ${input('Amount', 'type=number value=1 lay-affix=number min=0 max=500')}
  ${select('Guests', data.guests, '', '')}${select('City', data.cities)}${select('Branch', data.branches, 'lay-search')}
  ${select('Far', data.branches)}${input('Day')}${input('Time')}
  ${item('', '<input type=checkbox name=urgent title=Urgent>')}
  ${item('Hobbies', data.hobbies.map((one) => `<input type=checkbox name=${one} title=${one} lay-skin=tag ${one === 'Running' ? 'checked' : ''}>`).join(''))}
  ${item('Size', data.sizes.map((one) => `<input type=radio name=size value=${one} title=${one} ${one === 'Small' ? 'checked' : ''}>`).join(''))}
  ${toggle('Renew', '')}${toggle('Alerts', 'title="On|Off" checked')}${toggle('Locked', 'checked disabled')}
  ${item('Volume', '<div id=volume style="top: 18px"></div>')}${item('Score', '<div id=score></div>')}
  ${item('File', '<button type=button class=layui-btn id=attach>Attach</button>')}</form>
  ${item('Rights', '<div id=rights></div>')}
  <div id=months style="width: 400px"></div><div id=folders></div><table id=orders></table><div id=pages></div></div>`;

layui.use(() => {
  const titled = (nodes) =>
    nodes.map(({ label, children }) => ({
      id: label,
      title: label,
      spread: true,
      children: children && titled(children),
    }));
  const leaves = (nodes) => nodes.flatMap(({ id, children }) => (children?.length ? leaves(children) : id));
  form.render();
  laydate.render({ elem: '#DayBox', value: '2027-03-01', isInitValue: false });
  laydate.render({ elem: '#TimeBox', type: 'time' });
  slider.render({ elem: '#volume', value: 20, change: (value) => (rest.volume = value) });
  rate.render({ elem: '#score', value: 1, choose: (value) => (rest.score = value) });
  transfer.render({
    elem: '#rights',
    id: 'rights',
    height: 160,
    data: data.rights.map(({ label }) => ({ value: label, title: label })),
  });
  upload.render({
    elem: '#attach',
    auto: false,
    accept: 'file',
    choose: (choice) => choice.preview((_, file) => (rest.file = file.name)),
  });
  tabs.render({
    elem: '#months',
    header: data.months.map((title) => ({ title })),
    body: data.months.map(() => ({ content: '' })),
  });
  tree.render({ elem: '#folders', id: 'folders', showCheckbox: true, data: titled(data.folders) });
  laypage.render({ elem: 'pages', count: 40, jump: ({ curr }) => (rest.page = curr) });
  table.render({
    elem: '#orders',
    data: data.orders,
    cols: [
      [
        { type: 'checkbox', fixed: 'left' },
        { field: 'no', title: 'Order', width: 120, fixed: 'left' },
        { field: 'item', title: 'Item', width: 300 },
        {
          title: 'Enabled',
          width: 100,
          templet: ({ no }) => `<input type=checkbox value=${no} lay-skin=switch lay-filter=enabled>`,
        },
        { field: 'price', title: 'Price', width: 400 },
        {
          title: 'Actions',
          width: 110,
          fixed: 'right',
          templet: () => '<a class="layui-btn layui-btn-xs" lay-event=delete>Delete</a>',
        },
      ],
    ],
  });
  table.on('tool(orders)', (row) => (rest.deleted = row.data.no));
  form.on('switch(enabled)', ({ value, elem }) => (rest.enabled = data.including(rest.enabled, value, elem.checked)));

  window.state = () => {
    const sent = form.val('all');
    const flags = Object.fromEntries(['urgent', 'renew', 'alerts'].map((name) => [name, name in sent]));
    const texts = Object.fromEntries(
      ['name', 'notes', 'city', 'branch', 'far', 'day', 'time', 'size'].map((name) => [name, sent[name]]),
    );
    return {
      ...rest,
      ...texts,
      ...flags,
      amount: Number(sent.amount),
      guests: Number(sent.guests),
      locked: document.querySelector('[name=locked]').checked,
      hobbies: data.hobbies.filter((one) => one in sent),
      rights: transfer.getData('rights').map(({ value }) => value),
      month: data.months[tabs.data('months').index],
      folders: leaves(tree.getChecked('folders')),
      picked: table.checkStatus('orders').data.map(({ no }) => no),
    };
  };
});
