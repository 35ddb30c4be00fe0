/* A GDNative class for Godot 3 that lets GDScript hold a JanggiGame. It holds no rule. */
#include <gdnative_api_struct.gen.h>
#include <janggi.h>

static const godot_gdnative_core_api_struct *api;
static const godot_gdnative_ext_nativescript_api_struct *nativescript;

/* Each method takes whole numbers, and returns a string, a number or the board. */
typedef struct {
    const char *name;
    int argument_count;
    godot_variant (*call)(JanggiGame *game, const int32_t *arguments);
} Method;

static godot_variant text(const char *utf8) {
    godot_variant variant;
    godot_string string = api->godot_string_chars_to_utf8(utf8 ? utf8 : "");
    api->godot_variant_new_string(&variant, &string);
    api->godot_string_destroy(&string);
    return variant;
}

static godot_variant number(int value) {
    godot_variant variant;
    api->godot_variant_new_int(&variant, value);
    return variant;
}

/* The three actions return why they were refused, or an empty string. */
static godot_variant play(JanggiGame *game, const int32_t *squares) {
    JanggiError error;
    janggi_game_play_squares(game, squares[0], squares[1], &error);
    return text(error.message);
}

static godot_variant pass_turn(JanggiGame *game, const int32_t *unused) {
    JanggiError error;
    janggi_game_pass(game, &error);
    return text(error.message);
}

static godot_variant undo(JanggiGame *game, const int32_t *unused) {
    JanggiError error;
    janggi_game_undo(game, &error);
    return text(error.message);
}

static godot_variant turn(JanggiGame *game, const int32_t *unused) {
    return number(janggi_game_turn(game));
}

static godot_variant in_check(JanggiGame *game, const int32_t *side) {
    return number(janggi_game_in_check(game, side[0]));
}

/* Why the game ended, or an empty string. */
static godot_variant reason(JanggiGame *game, const int32_t *unused) {
    JanggiOutcome outcome;
    return text(janggi_game_outcome(game, &outcome) ? janggi_reason_name(outcome.reason) : "");
}

static godot_variant winner(JanggiGame *game, const int32_t *unused) {
    JanggiOutcome outcome;
    return number(janggi_game_outcome(game, &outcome) ? outcome.winner : JANGGI_NO_SIDE);
}

static godot_variant board(JanggiGame *game, const int32_t *unused) {
    JanggiPiece pieces[JANGGI_SQUARE_COUNT] = {0};
    godot_pool_byte_array array;
    godot_variant variant;
    janggi_game_board(game, pieces, sizeof pieces);
    api->godot_pool_byte_array_new(&array);
    for (size_t i = 0; i < sizeof pieces; i++) api->godot_pool_byte_array_append(&array, pieces[i]);
    api->godot_variant_new_pool_byte_array(&variant, &array);
    api->godot_pool_byte_array_destroy(&array);
    return variant;
}

static Method methods[] = {
    {"play", 2, play},     {"pass_turn", 0, pass_turn}, {"undo", 0, undo},
    {"turn", 0, turn},     {"in_check", 1, in_check},   {"reason", 0, reason},
    {"winner", 0, winner}, {"board", 0, board},
};

static godot_variant dispatch(godot_object *owner, void *data, void *game, int count,
                              godot_variant **variants) {
    const Method *method = data;
    int32_t arguments[2];
    if (count != method->argument_count) {
        api->godot_print_error("wrong number of arguments", method->name, __FILE__, __LINE__);
        return text("wrong number of arguments");
    }
    for (int i = 0; i < count; i++) arguments[i] = (int32_t)api->godot_variant_as_int(variants[i]);
    return method->call(game, arguments);
}

static void *create(godot_object *owner, void *data) {
    JanggiGame *game = NULL;
    janggi_game_new(NULL, &game, NULL);
    return game;
}

static void destroy(godot_object *owner, void *data, void *game) { janggi_game_free(game); }

void GDN_EXPORT godot_gdnative_init(godot_gdnative_init_options *options) {
    api = options->api_struct;
    for (unsigned i = 0; i < api->num_extensions; i++) {
        if (api->extensions[i]->type == GDNATIVE_EXT_NATIVESCRIPT) {
            nativescript = (const godot_gdnative_ext_nativescript_api_struct *)api->extensions[i];
        }
    }
}

void GDN_EXPORT godot_gdnative_terminate(godot_gdnative_terminate_options *options) {}

void GDN_EXPORT godot_nativescript_init(void *handle) {
    nativescript->godot_nativescript_register_class(
        handle, "JanggiGame", "Reference", (godot_instance_create_func){.create_func = create},
        (godot_instance_destroy_func){.destroy_func = destroy});
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        nativescript->godot_nativescript_register_method(
            handle, "JanggiGame", methods[i].name,
            (godot_method_attributes){GODOT_METHOD_RPC_MODE_DISABLED},
            (godot_instance_method){.method = dispatch, .method_data = &methods[i]});
    }
}
