import ElementUI from 'element-ui';
import 'element-ui/lib/theme-chalk/index.css';
import Vue from 'vue2';
import { elementTable } from '../element-tables.js';

Vue.use(ElementUI);
new Vue(elementTable()).$mount('#app');
