import ElementPlus from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp } from 'vue';
import { elementGallery } from '../gallery-element.js';

const items = `<el-form-item label="Far"><el-select-v2 v-model="form.far" :options="branches" /></el-form-item>
  <el-form-item label="Team"><el-tree-select v-model="form.team" :data="teams" /></el-form-item>`;

createApp(elementGallery({ items, day: 'YYYY-MM-DD', value: 'value', model: 'model-value' }))
  .use(ElementPlus)
  .mount('#app');
