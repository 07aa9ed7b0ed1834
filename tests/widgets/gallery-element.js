// The gallery of both generations of Element, whose templates differ in a few places.
import * as data from './gallery-data.js';

/** `own` has the parts of the template that differ, and the format of a day. */
export const elementGallery = (own) => ({
  data: () => ({ form: data.start(), ...data }),
  created() {
    window.state = () => this.form;
  },
  methods: {
    suggest: (text, show) => show(data.customers.filter(({ label }) => label.includes(text))),
    enable(no, on) {
      this.form.enabled = data.including(this.form.enabled, no, on);
    },
  },
  template: `<div style="width: 720px"><el-form label-width="100px">
    <el-form-item label="Name"><el-input v-model="form.name" clearable placeholder="请输入" /></el-form-item>
    <el-form-item label="Notes"><el-input v-model="form.notes" type="textarea" /></el-form-item>
    <el-form-item label="Amount"><el-input-number v-model="form.amount" :min="0" :max="500" /></el-form-item>
    ${[
      ['Guests', 'guests', ''],
      ['City', 'cities', 'clearable'],
      ['Branch', 'branches', 'filterable'],
      ['Tags', 'tags', 'multiple'],
    ]
      .map(
        ([
          label,
          list,
          more,
        ]) => `<el-form-item label="${label}"><el-select v-model="form.${label.toLowerCase()}" ${more}>
          <el-option v-for="one in ${list}" :key="one.value" :label="one.label" :value="one.value" /></el-select></el-form-item>`,
      )
      .join('')}
    ${own.items}
    <el-form-item label="Region"><el-cascader v-model="form.region" :options="regions" /></el-form-item>
    <el-form-item label="Customer"><el-autocomplete v-model="form.customer" :fetch-suggestions="suggest" /></el-form-item>
    <el-form-item label="Day"><el-date-picker v-model="form.day" value-format="${own.day}" :default-value="new Date(2027, 2, 1)" /></el-form-item>
    <el-form-item label="Time"><el-time-picker v-model="form.time" value-format="HH:mm:ss" /></el-form-item>
    <el-form-item label="Period">
      <el-date-picker v-model="form.period" type="daterange" value-format="${own.day}" start-placeholder="Start date" end-placeholder="End date" />
    </el-form-item>
    <el-form-item><el-checkbox v-model="form.urgent">Urgent</el-checkbox></el-form-item>
    <el-form-item label="Hobbies"><el-checkbox-group v-model="form.hobbies">
      <el-checkbox v-for="one in hobbies" :key="one" :${own.value}="one">{{ one }}</el-checkbox></el-checkbox-group></el-form-item>
    <el-form-item label="Size"><el-radio-group v-model="form.size">
      <el-radio v-for="one in sizes" :key="one" :${own.value}="one">{{ one }}</el-radio></el-radio-group></el-form-item>
    <el-form-item label="Meal"><el-radio-group v-model="form.meal">
      <el-radio-button v-for="one in meals" :key="one" :${own.value}="one">{{ one }}</el-radio-button></el-radio-group></el-form-item>
    <el-form-item label="Renew"><el-switch v-model="form.renew" /></el-form-item>
    <el-form-item label="Alerts"><el-switch v-model="form.alerts" active-text="On" inactive-text="Off" /></el-form-item>
    <el-form-item label="Locked"><el-switch v-model="form.locked" disabled /></el-form-item>
    <el-form-item label="Volume"><el-slider v-model="form.volume" /></el-form-item>
    <el-form-item label="Score"><el-rate v-model="form.score" /></el-form-item>
    <el-form-item label="Rights"><el-transfer v-model="form.rights" :data="rights" /></el-form-item>
    <el-form-item label="File">
      <el-upload action="#" :auto-upload="false" :on-change="(file) => (form.file = file.name)"><el-button>Attach</el-button></el-upload>
    </el-form-item></el-form>
    <el-tabs v-model="form.month" style="width: 400px"><el-tab-pane v-for="one in months" :key="one" :label="one" :name="one" /></el-tabs>
    <el-tree :data="folders" node-key="value" show-checkbox default-expand-all @check="(node, all) => (form.folders = all.checkedKeys)" />
    <el-table :data="orders" @selection-change="(rows) => (form.picked = rows.map((row) => row.no))">
      <el-table-column type="selection" fixed /><el-table-column prop="no" label="Order" width="120" fixed />
      <el-table-column prop="item" label="Item" width="300" />
      <el-table-column label="Enabled" width="100"><template #default="{ row }">
        <el-switch :${own.model}="form.enabled.includes(row.no)" @change="(on) => enable(row.no, on)" /></template></el-table-column>
      <el-table-column prop="price" label="Price" width="400" />
      <el-table-column label="Actions" width="110" fixed="right"><template #default="{ row }">
        <el-button @click="form.deleted = row.no">Delete</el-button></template></el-table-column>
    </el-table>
    <el-pagination :total="40" layout="prev, pager, next" :current-page="form.page" @current-change="(page) => (form.page = page)" /></div>`,
});
