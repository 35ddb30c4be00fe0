import { Game } from "janggi";
import { computed, reactive } from "vue";

const game = reactive(new Game());
const turn = computed(() => game.turn());
console.log(turn.value);
game.play("b1c3");
console.log(turn.value);
game.undo();
console.log(turn.value);
