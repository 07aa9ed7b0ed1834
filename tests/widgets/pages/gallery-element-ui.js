import ElementUI from 'element-ui';
import 'element-ui/lib/theme-chalk/index.css';
import Vue from 'vue2';
import { elementGallery } from '../gallery-element.js';

const items = `<el-form-item label="Far"><el-select v-model="form.far">
  <el-option v-for="one in branches" :key="one.value" :value="one.value" /></el-select></el-form-item>`;

Vue.use(ElementUI);
new Vue(elementGallery({ items, day: 'yyyy-MM-dd', value: 'label', model: 'value' })).$mount('#app');
