import Vant from 'vant';
import 'vant/lib/index.css';
import { createApp } from 'vue';
import * as data from '../gallery-data.js';

const field = (label, html) => `<van-field label="${label}"><template #input>${html}</template></van-field>`;
/** A field that opens `html` at the bottom of the screen. */
const popup = (label, shown, html) =>
  `<van-field label="${label}" :model-value="${shown}" is-link readonly placeholder="请选择" @click="open = '${label}'" />
  <van-popup :show="open === '${label}'" position="bottom" @click-overlay="open = ''">${html}</van-popup>`;
const done = (key, value) => `@confirm="({ selectedValues }) => keep('${key}', ${value})" @cancel="open = ''"`;
const picker = (label, list, shown = `form.${label.toLowerCase()}`) =>
  popup(
    label,
    shown,
    `<van-picker :columns="${list}" :columns-field-names="{ text: 'label' }" ${done(label.toLowerCase(), 'selectedValues[0]')} />`,
  );

createApp({
  data: () => ({ form: data.start(), open: '', ...data }),
  created() {
    window.state = () => this.form;
  },
  methods: {
    keep(key, value) {
      this.form[key] = value;
      this.open = '';
    },
  },
  template: `<div style="width: 420px"><van-form>
    <van-field v-model="form.name" label="Name" clearable placeholder="请输入" />
    <van-field v-model="form.notes" label="Notes" type="textarea" />
    ${field('Amount', '<van-stepper v-model="form.amount" :min="0" :max="500" />')}
    ${picker('Guests', 'guests', 'guests[form.guests].label')}${picker('City', 'cities')}${picker('Far', 'branches')}
    ${popup(
      'Region',
      "form.region.join('/')",
      `<van-cascader :options="regions" :field-names="{ text: 'label' }" @finish="({ selectedOptions }) => keep('region', selectedOptions.map((one) => one.value))" />`,
    )}
    ${popup('Day', 'form.day', `<van-date-picker :model-value="['2027', '03', '01']" ${done('day', "selectedValues.join('-')")} />`)}
    ${popup('Time', 'form.time', `<van-time-picker :columns-type="['hour', 'minute', 'second']" ${done('time', "selectedValues.join(':')")} />`)}
    ${field('Urgent', '<van-checkbox v-model="form.urgent" shape="square" />')}
    ${field('Hobbies', '<van-checkbox-group v-model="form.hobbies" direction="horizontal"><van-checkbox v-for="one in hobbies" :name="one">{{ one }}</van-checkbox></van-checkbox-group>')}
    ${field('Size', '<van-radio-group v-model="form.size" direction="horizontal"><van-radio v-for="one in sizes" :name="one">{{ one }}</van-radio></van-radio-group>')}
    ${field('Renew', '<van-switch v-model="form.renew" />')}
    <van-cell title="Alerts"><template #right-icon><van-switch v-model="form.alerts" /></template></van-cell>
    ${field('Locked', '<van-switch v-model="form.locked" disabled />')}
    ${field('Volume', '<van-slider v-model="form.volume" />')}${field('Score', '<van-rate v-model="form.score" />')}
    ${field('File', '<van-uploader accept="*" :after-read="({ file }) => (form.file = file.name)"><van-button>Attach</van-button></van-uploader>')}
    </van-form>
    <van-tabs v-model:active="form.month"><van-tab v-for="one in months" :title="one" :name="one" /></van-tabs>
    <van-pagination v-model="form.page" :total-items="40" /></div>`,
})
  .use(Vant)
  .mount('#app');
