import ElementPlus, { ElMessage } from 'element-plus';
import 'element-plus/dist/index.css';
import { createApp } from 'vue';

createApp({
  data: () => ({
    form: { title: '', owner: '', due: '', urgent: false, size: 'Small' },
    note: '',
    open: false,
    teams: [{ label: 'Sales', children: [{ label: 'North' }, { label: 'South' }] }, { label: 'Support' }],
  }),
  methods: {
    report: (value) => window.report(value),
    save() {
      window.report(`${Object.values(this.form)} ${this.note}`);
      this.open = false;
      ElMessage.success('Ticket saved');
    },
  },
  template: `
    <el-form label-width="80px" style="width: 500px">
      <el-form-item label="Title"><el-input v-model="form.title" /></el-form-item>
      <el-form-item label="Owner">
        <el-select v-model="form.owner"><el-option v-for="name in ['Desk A', 'Desk B']" :key="name" :value="name" /></el-select>
      </el-form-item>
      <el-form-item label="Due"><el-date-picker v-model="form.due" value-format="YYYY-MM-DD" :default-value="new Date(2027, 2, 1)" /></el-form-item>
      <el-form-item><el-checkbox v-model="form.urgent">Urgent</el-checkbox></el-form-item>
      <el-form-item label="Size">
        <el-radio-group v-model="form.size"><el-radio value="Small">Small</el-radio><el-radio value="Large">Large</el-radio></el-radio-group>
      </el-form-item>
    </el-form>
    <label>Note <input v-model.lazy="note"></label>
    <el-tree :data="teams" @node-click="(node) => report(node.label)" />
    <el-button @click="open = true">Review</el-button>
    <el-dialog v-model="open" title="Save the ticket?">
      <p>{{ form.title }} goes to {{ form.owner }}.</p><el-button @click="save">Confirm</el-button>
    </el-dialog>`,
})
  .use(ElementPlus)
  .mount('#app');
