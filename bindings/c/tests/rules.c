/* Presets, and each setting of JanggiRules. */
#include "check.h"

#define TWO_CHARIOTS "5k3/9/9/7r1/9/9/1R7/9/9/3K5 w"

static JanggiRules preset(const char *name) {
    JanggiRules rules;
    OK(janggi_rules_preset(name, &rules, &error));
    return rules;
}

static void every_preset_comes_back_from_its_game(void) {
    size_t index = 0;
    for (const char *name; (name = janggi_preset_name(index)); index++) {
        JanggiRules rules = preset(name), found;
        JanggiGame *by_name = game_of(name, NULL, ""), *by_settings;
        OK(start_from(START, &rules, &by_settings));
        OK(janggi_game_rules(by_settings, &found));
        CHECK(!memcmp(&rules, &found, sizeof rules) && janggi_game_equal(by_name, by_settings));
        janggi_game_free(by_name);
        janggi_game_free(by_settings);
    }
    CHECK(index == 8);
    CHECK(preset("janggimodern").repetition == 4 && preset("kakao").low_points == 10);
}

/* The save names each setting in words, so it shows what the rules were really given. */
static void check_saved(JanggiRules rules, const char *setting) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    JanggiGame *game;
    JanggiRules found;
    options.settings = &rules;
    OK(janggi_game_new(&options, &game, &error));
    OK(janggi_game_rules(game, &found));
    CHECK(!memcmp(&rules, &found, sizeof rules));
    char *json = save_of(game);
    if (!strstr(json, setting)) fail(__FILE__, __LINE__, setting, json);
    free(json);
    janggi_game_free(game);
}

static void each_value_of_each_setting_reaches_the_rules(void) {
    JanggiRules rules;
#define SETTING(name, value, word, saved)                                                          \
    (rules = preset("free"), rules.repetition = 3, rules.name = value,                             \
     check_saved(rules, "\"" word "\":" #saved))
    SETTING(check, JANGGI_CHECK_ANNOUNCED, "check", "announced");
    SETTING(check, JANGGI_CHECK_ENFORCED, "check", "enforced");
    SETTING(bikjang, JANGGI_BIKJANG_OFF, "bikjang", "off");
    SETTING(bikjang, JANGGI_BIKJANG_ALWAYS, "bikjang", "always");
    SETTING(bikjang, JANGGI_BIKJANG_ASSOCIATION, "bikjang", "association");
    SETTING(bikjang, JANGGI_BIKJANG_AFTER_CAPTURE, "bikjang", "after-capture");
    SETTING(tie_break, JANGGI_TIE_BREAK_DRAW, "tieBreak", "draw");
    SETTING(tie_break, JANGGI_TIE_BREAK_POINTS, "tieBreak", "points");
    SETTING(two_passes, true, "twoPasses", true);
    SETTING(forced_pass, true, "forcedPass", true);
    SETTING(repetition, 0, "repetition", null);
    SETTING(repetition, 5, "repetition", 5);
    SETTING(perpetual_check, JANGGI_PERPETUAL_CHECK_OFF, "perpetualCheck", "off");
    SETTING(perpetual_check, JANGGI_PERPETUAL_CHECK_LOSES, "perpetualCheck", "loses");
    SETTING(perpetual_check, JANGGI_PERPETUAL_CHECK_LOSES_UNLESS_UNDER_30, "perpetualCheck",
            "loses-unless-under-30");
    SETTING(move_repetition, true, "moveRepetition", true);
    SETTING(quiet_ply_limit, 60, "quietPlyLimit", 60);
    SETTING(total_ply_limit, 70, "totalPlyLimit", 70);
    SETTING(low_points, 12, "lowPoints", 12);
    SETTING(claims, JANGGI_CLAIMS_ON_CLAIM, "claims", "on-claim");
    SETTING(claims, JANGGI_CLAIMS_AUTOMATIC, "claims", "automatic");
    SETTING(repeat_ban, 0, "repeatBan", "off");
    SETTING(repeat_ban, JANGGI_REPEAT_BAN_SHUTTLE, "repeatBan", "shuttle");
    SETTING(repeat_ban, JANGGI_REPEAT_BAN_SAME_MOVE, "repeatBan", "same-move");
}

static void bad_settings_are_refused_with_the_reason(void) {
    JanggiRules rules;
    JanggiGame *game;
#define BAD(name, value, word)                                                                     \
    (rules = preset("points"), rules.name = value,                                                 \
     REFUSED(start_from(NULL, &rules, &game), JANGGI_INVALID_ARGUMENT, word))
    BAD(forced_pass, 1, "forced-pass-with-enforced-check");
    BAD(repetition, 0, "perpetual-without-repetition");
    BAD(repetition, 1, "repetition-out-of-range");
    BAD(total_ply_limit, JANGGI_MAX_PLIES + 1, "limit-out-of-range");
    BAD(reserved[10], 1, "unknown-option");
    BAD(two_passes, 2, "out-of-range");
    BAD(bikjang, 4, "out-of-range");
    CHECK(strstr(error.message, "bikjang"));
    REFUSED(janggi_rules_preset("pionts", &rules, &error), JANGGI_UNKNOWN_RULES, "unknown-preset");

    JanggiOptions options = JANGGI_OPTIONS_INIT;
    rules = preset("points");
    options.rules = "points";
    options.settings = &rules;
    REFUSED(janggi_game_new(&options, &game, &error), JANGGI_INVALID_ARGUMENT,
            "conflicting-options");
    REFUSED(start_from("3k5/9/9/9/9/9/9/9/3R5/4K4 w", &rules, &game),
            JANGGI_INVALID_FEN, "waiting-side-in-check");
}

static void a_repetition_is_foreseen_then_claimed_on_points(void) {
    JanggiGame *game = game_of("points", TWO_CHARIOTS, "d1d2 f10f9 d2d1 f9f10 d1d2 f10f9 d2d1");
    JanggiOutcome outcome;
    bool loses = true;
    OK(janggi_game_would_lose(game, move_of("f9f10"), &loses, &error));
    CHECK(!loses && !janggi_game_claimable(game, NULL));
    play_all(game, "f9f10");
    CHECK(janggi_game_claimable(game, NULL) && !janggi_game_outcome(game, NULL));
    OK(janggi_game_would_lose(game, move_of("d1d2"), &loses, &error));
    CHECK(loses);
    OK(janggi_game_claim(game, &error));
    CHECK(janggi_game_outcome(game, &outcome) && outcome.reason == JANGGI_REASON_REPETITION);
    CHECK(outcome.winner == JANGGI_HAN && outcome.has_points);
    CHECK(outcome.points[JANGGI_CHO] == 13 && outcome.points[JANGGI_HAN] == 14.5);
    janggi_game_free(game);
}

static void the_unofficial_presets_play_by_their_own_rules(void) {
    JanggiOutcome outcome;
    JanggiGame *rich = game_of("association", "4k4/9/9/6crr/9/9/9/9/9/4K4 w", "");
    JanggiGame *poor = game_of("association", "4k4/9/9/7rr/9/9/9/9/9/4K4 w", "");
    JanggiGame *kakao = game_of("kakao", "5k3/9/9/7r1/9/9/1N7/9/9/3K5 w", "d1d2");
    CHECK(!janggi_game_is_bikjang(rich) && janggi_game_is_bikjang(poor));
    CHECK(janggi_game_outcome(kakao, &outcome) && outcome.reason == JANGGI_REASON_LOW_POINTS);
    janggi_game_free(rich);
    janggi_game_free(poor);
    janggi_game_free(kakao);
}

void test_rules(void) {
    RUN(every_preset_comes_back_from_its_game);
    RUN(each_value_of_each_setting_reaches_the_rules);
    RUN(bad_settings_are_refused_with_the_reason);
    RUN(a_repetition_is_foreseen_then_claimed_on_points);
    RUN(the_unofficial_presets_play_by_their_own_rules);
}
