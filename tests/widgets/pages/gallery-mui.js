import * as M from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { DatePicker, LocalizationProvider, TimePicker } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { RichTreeView } from '@mui/x-tree-view';
import dayjs from 'dayjs';
import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';
import * as data from '../gallery-data.js';

function Gallery() {
  const [form, setForm] = useState(data.start);
  window.state = () => ({ ...form, day: form.day?.format('YYYY-MM-DD'), time: form.time?.format('HH:mm:ss') });
  const set = (key, value) => setForm((old) => ({ ...old, [key]: value }));
  const bound = (key) => ({ value: form[key], onChange: (_, value) => set(key, value) });
  const text = (label, props, ...children) => {
    const key = label.toLowerCase();
    const onChange = ({ target }) => set(key, props?.type === 'number' ? Number(target.value) : target.value);
    return h(M.TextField, { label, value: form[key] ?? '', onChange, ...props }, ...children);
  };
  const select = (label, options, more) =>
    text(
      label,
      { select: true, slotProps: { select: more } },
      ...options.map((one) => h(M.MenuItem, { value: one.value }, one.label)),
    );
  const search = (label, options, more) =>
    h(M.Autocomplete, {
      options: options.map((one) => one.label),
      renderInput: (params) => h(M.TextField, { ...params, label }),
      ...bound(label.toLowerCase()),
      ...more,
    });
  const flag = (label, control, more, key = label.toLowerCase()) =>
    h(M.FormControlLabel, {
      label,
      control: h(control),
      checked: form[key],
      onChange: (_, on) => set(key, on),
      ...more,
    });
  const titled = (label, control) => h('div', null, h(M.Typography, null, label), control);
  const toggles = (key, item) => ({
    checked: form[key].includes(item),
    onChange: (_, on) => set(key, data.including(form[key], item, on)),
  });
  const columns = [
    { field: 'no', headerName: 'Order', width: 120 },
    { field: 'item', headerName: 'Item', width: 200 },
    { field: 'on', headerName: 'Enabled', renderCell: ({ id }) => h(M.Switch, toggles('enabled', id)) },
    {
      field: 'act',
      headerName: 'Actions',
      renderCell: ({ id }) => h(M.Button, { onClick: () => set('deleted', id) }, 'Delete'),
    },
  ];
  const hiddenInput = {
    clip: 'rect(0 0 0 0)',
    clipPath: 'inset(50%)',
    height: 1,
    width: 1,
    overflow: 'hidden',
    position: 'absolute',
  };
  return h(
    M.Stack,
    { spacing: 2, sx: { width: 640, m: 2 } },
    text('Name'),
    text('Notes', { multiline: true }),
    text('Amount', { type: 'number' }),
    select('Guests', data.guests),
    select('City', data.cities),
    search('Branch', data.branches),
    select('Far', data.branches),
    select('Tags', data.tags, { multiple: true }),
    search('Customer', data.customers, { freeSolo: true, onInputChange: (_, value) => set('customer', value) }),
    h(DatePicker, {
      label: 'Day',
      format: 'YYYY-MM-DD',
      referenceDate: dayjs('2027-03-01'),
      value: form.day,
      onChange: (day) => set('day', day),
    }),
    h(TimePicker, {
      label: 'Time',
      format: 'HH:mm:ss',
      ampm: false,
      value: form.time,
      onChange: (time) => set('time', time),
    }),
    flag('Urgent', M.Checkbox),
    h(
      M.FormControl,
      null,
      h(M.FormLabel, null, 'Hobbies'),
      h(M.FormGroup, { row: true }, ...data.hobbies.map((one) => flag(one, M.Checkbox, toggles('hobbies', one)))),
    ),
    h(
      M.FormControl,
      null,
      h(M.FormLabel, { id: 'size' }, 'Size'),
      h(
        M.RadioGroup,
        { row: true, 'aria-labelledby': 'size', ...bound('size') },
        ...data.sizes.map((one) => h(M.FormControlLabel, { label: one, value: one, control: h(M.Radio) })),
      ),
    ),
    titled(
      'Meal',
      h(
        M.ToggleButtonGroup,
        { exclusive: true, ...bound('meal') },
        ...data.meals.map((one) => h(M.ToggleButton, { value: one }, one)),
      ),
    ),
    flag('Renew', M.Switch),
    flag('Alerts', M.Switch),
    flag('Locked', M.Switch, { disabled: true }),
    titled('Volume', h(M.Slider, bound('volume'))),
    titled('Score', h(M.Rating, bound('score'))),
    h(
      M.Button,
      { component: 'label' },
      'Attach',
      h('input', { type: 'file', style: hiddenInput, onChange: ({ target }) => set('file', target.files[0].name) }),
    ),
    h(
      M.Tabs,
      { variant: 'scrollable', sx: { width: 400 }, ...bound('month') },
      ...data.months.map((one) => h(M.Tab, { label: one, value: one })),
    ),
    h(RichTreeView, {
      items: data.folders,
      getItemId: ({ value }) => value,
      checkboxSelection: true,
      multiSelect: true,
      defaultExpandedItems: ['Documents'],
      onSelectedItemsChange: (_, ids) => set('folders', ids),
    }),
    h(DataGrid, {
      rows: data.orders,
      getRowId: ({ no }) => no,
      columns,
      checkboxSelection: true,
      disableRowSelectionOnClick: true,
      hideFooter: true,
      onRowSelectionModelChange: ({ ids }) => set('picked', [...ids]),
    }),
    h(M.Pagination, { count: 4, page: form.page, onChange: (_, page) => set('page', page) }),
  );
}

createRoot(document.getElementById('app')).render(h(LocalizationProvider, { dateAdapter: AdapterDayjs }, h(Gallery)));
