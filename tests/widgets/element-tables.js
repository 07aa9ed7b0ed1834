// The tables of Element UI and Element Plus, which take the same markup.
import { SIZES, fetchOrders, orderTree, orders, wanted } from './orders.js';

const column = (name, more = '', cell = '') =>
  `<el-table-column prop="${name}" label="${name}" ${more}>${cell && `<template #default="{ row }">${cell}</template>`}</el-table-column>`;
const table = (more, columns = column('no') + column('item')) => `<el-table row-key="no" ${more}>${columns}</el-table>`;
const pager = (total, layout) =>
  `<el-pagination :current-page="page" :total="${total}" layout="${layout}" @current-change="turn" />`;

const TABLES = {
  paged: table(':data="orders(83).slice(page * 10 - 10, page * 10)"') + pager(83, 'prev, pager, next'),
  served: table(':data="got.rows" v-loading="loading"') + pager('got.total', 'total, sizes, prev, pager, next, jumper'),
  frozen: table(
    ':data="orders(30)" height="300"',
    column('no', 'fixed width="120"') +
      column('item', 'width="900"') +
      column('note', 'width="900"') +
      column('size', 'fixed="right" width="120"'),
  ),
  virtual: '<el-table-v2 :columns="columns" :data="orders(300)" :width="600" :height="400" fixed />',
  tree: table(':data="tree" default-expand-all'),
  folded: table(':data="tree"'),
  cells: table(
    ':data="orders(6)"',
    column('no') +
      column('note', 'width="150" show-overflow-tooltip') +
      column('active', '', '<el-switch :value="row.active" :model-value="row.active" />') +
      column(
        'size',
        '',
        `<el-radio-group :value="row.size" :model-value="row.size">${SIZES.map((size) => `<el-radio label="${size}" />`).join('')}</el-radio-group>`,
      ),
  ),
};

export const elementTable = () => ({
  data: () => ({
    page: 1,
    got: { rows: [], total: 0 },
    loading: false,
    tree: orderTree(),
    columns: ['no', 'item'].map((key) => ({ key, dataKey: key, title: key, width: 400, fixed: key === 'no' })),
  }),
  mounted() {
    this.turn(1);
  },
  methods: {
    orders,
    async turn(page) {
      this.page = page;
      if (wanted() !== 'served') return;
      this.loading = true;
      this.got = await fetchOrders(page);
      this.loading = false;
    },
  },
  template: `<div>${TABLES[wanted()]}</div>`,
});
