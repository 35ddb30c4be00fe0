<script setup lang="ts">
import { Game } from "janggi";
import "janggi/vue";
import { ref } from "vue";

const game = new Game();
const locked = ref(false);
const last = ref("");
</script>

<template>
  <janggi-board :game.prop="game" :view-only="locked" @move="last = $event.detail.move" />
  <label><input v-model="locked" type="checkbox" /> Lock</label>
  <output>{{ last }}</output>
</template>
