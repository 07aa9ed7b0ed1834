<script setup>
import { ref } from 'vue';

const stars = ref(3);

function lower() { // the wrong Vue handler
  stars.value--;
}
</script>

<template>
  <button @click="lower">More stars</button> {{ stars }} stars
</template>
