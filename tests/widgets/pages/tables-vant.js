import Vant from 'vant';
import 'vant/lib/index.css';
import { createApp } from 'vue';
import { fetchOrders, orders, wanted } from '../orders.js';

const cells = (rows, more = '') =>
  `<van-cell v-for="row in ${rows}" :key="row.no" :title="row.no" :label="row.item">${more}</van-cell>`;

const LISTS = {
  served: `<van-list v-model:loading="loading" :finished="finished" finished-text="没有更多了" @load="load">${cells('rows')}</van-list>`,
  paged: `<van-cell-group>${cells('orders(83).slice(page * 10 - 10, page * 10)')}</van-cell-group>
    <van-pagination v-model="page" :total-items="83" />`,
  cells: `<van-cell-group>${cells('orders(6)', '<template #right-icon><van-switch :model-value="row.active" /></template>')}</van-cell-group>`,
};

createApp({
  data: () => ({ page: 1, rows: [], loading: false, finished: false }),
  methods: {
    orders,
    async load() {
      const { rows, total } = await fetchOrders(this.page++);
      this.rows.push(...rows);
      this.loading = false;
      this.finished = this.rows.length === total;
    },
  },
  template: LISTS[wanted()],
})
  .use(Vant)
  .mount('#app');
