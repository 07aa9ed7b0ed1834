import {
  FormControlLabel,
  Radio,
  RadioGroup,
  Switch,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TablePagination,
  TableRow,
} from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { createElement as h, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { PAGE_SIZE, SIZES, fetchOrders, orders, wanted } from '../orders.js';

const CELLS = {
  active: (checked) => h(Switch, { checked }),
  size: (value) =>
    h(
      RadioGroup,
      { value, row: true },
      ...SIZES.map((size) => h(FormControlLabel, { value: size, label: size, control: h(Radio) })),
    ),
};

function table(rows, fields) {
  const line = (cells) => h(TableRow, null, ...cells.map((cell) => h(TableCell, null, cell)));
  const body = rows.map((row) => line(fields.map((field) => CELLS[field]?.(row[field]) ?? row[field])));
  return h(Table, null, h(TableHead, null, line(fields)), h(TableBody, null, ...body));
}

function Paged() {
  const [page, setPage] = useState(0);
  return [
    table(orders(83).slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), ['no', 'item']),
    h(TablePagination, {
      component: 'div',
      count: 83,
      page,
      rowsPerPage: PAGE_SIZE,
      onPageChange: (_, to) => setPage(to),
    }),
  ];
}

const grid = (props, fields = ['no', 'item']) =>
  h(
    'div',
    { style: { height: 400 } },
    h(DataGrid, { getRowId: ({ no }) => no, columns: fields.map((field) => ({ field, width: 500 })), ...props }),
  );

function Served() {
  const [paginationModel, onPaginationModelChange] = useState({ page: 0, pageSize: PAGE_SIZE });
  const { page } = paginationModel;
  const [got, setGot] = useState({ rows: [], total: 0 });
  useEffect(() => void fetchOrders(page + 1).then((answer) => setGot({ ...answer, page })), [page]);
  const paging = { paginationMode: 'server', paginationModel, onPaginationModelChange, pageSizeOptions: [PAGE_SIZE] };
  return grid({ rows: got.rows, rowCount: got.total, loading: got.page !== page, ...paging });
}

const TABLES = {
  paged: Paged,
  served: Served,
  virtual: () => grid({ rows: orders(300) }),
  wide: () => grid({ rows: orders(30) }, ['no', 'item', 'note', 'size']),
  cells: () => table(orders(6), ['no', 'note', 'active', 'size']),
};

createRoot(document.getElementById('app')).render(h(TABLES[wanted()]));
