import ElementPlus from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp } from 'vue';
import { elementTable } from '../element-tables.js';

createApp(elementTable()).use(ElementPlus).mount('#app');
