/*
 * gakgae: the rules of Gakgae, a card game for two to five. MIT OR Apache-2.0.
 *
 * Errors     A call that can fail returns GAKGAE_OK (0) or another GakgaeStatus, having changed
 *            nothing. Where it ends with a GakgaeError *, that may be NULL, and receives the cause.
 *            No call unwinds, and only running out of memory aborts.
 * Ownership  Free each GakgaeGame once, with gakgae_game_free. All other memory is the caller's, and
 *            no pointer to it is kept. A returned const char * is static.
 * Buffers    A call with (buffer, capacity, needed) always sets *needed, unless that is NULL: items
 *            for a list, bytes with the NUL for text. If they do not fit, it writes none and returns
 *            GAKGAE_BUFFER_TOO_SMALL. So NULL and 0 ask for the size.
 * Threads    There is no global state. Threads may share a game through const pointers, but a call
 *            that changes a game must be the only call using it.
 * Secrets    A game and its JSON hold every hand. A view, an event and the error of an action do not.
 * Growth     Later releases add functions, statuses and event types, and give meaning to `reserved`
 *            fields, which you leave zero. They change no number, layout or signature that is here.
 */

#ifndef GAKGAE_H
#define GAKGAE_H

/* Generated from gakgae/bindings/c/src by `cargo xtask generate`. Do not edit. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * Start from `GakgaeOptions options = GAKGAE_OPTIONS_INIT;`, then set `players`, and `seed` or `deck`.
 */
#define GAKGAE_OPTIONS_INIT { sizeof(GakgaeOptions), 0, 0, GAKGAE_FINISH_ALL_PLACES, NULL, NULL, 0 }

/**
 * Play `count` adjacent like dogs, the leftmost at `start`.
 */
#define GAKGAE_ACTION_PLAY 1

/**
 * Discard the displaced set.
 */
#define GAKGAE_ACTION_DISCARD 2

/**
 * Insert the displaced set before index `at`, which may equal the hand's length.
 */
#define GAKGAE_ACTION_TAKE 3

/**
 * Play the Walk or Feed at `index`.
 */
#define GAKGAE_ACTION_SPECIAL 4

/**
 * Pass. `reserve` picks one's own face-up card while one is left, and is otherwise GAKGAE_NONE.
 */
#define GAKGAE_ACTION_PASS 5

/**
 * Enough for the legal actions of any hand.
 */
#define GAKGAE_ACTION_LIST_CAPACITY 68

/**
 * No seat, or no choice.
 */
#define GAKGAE_NONE -1

/**
 * The number of cards, which no hand can exceed.
 */
#define GAKGAE_DECK_SIZE 66

/**
 * `set` went to the field, pushing out `displaced`.
 */
#define GAKGAE_EVENT_PLAY 1

/**
 * The displaced `set` was discarded: by choice, on going out, or by a withdrawal or a stop.
 */
#define GAKGAE_EVENT_DISCARD 2

/**
 * The displaced `set` went into the seat's hand.
 */
#define GAKGAE_EVENT_TAKE 3

/**
 * A Walk discarded `set`, the field's cards.
 */
#define GAKGAE_EVENT_WALK 4

/**
 * A Feed put `set`, the field's cards, at the left of the seat's hand.
 */
#define GAKGAE_EVENT_FEED 5

/**
 * A pass. If it `drew`, the card is at the right of the hand; `card` names it if it lay face up.
 */
#define GAKGAE_EVENT_PASS 6

/**
 * Everybody else passed, so the `set` that the seat played was discarded.
 */
#define GAKGAE_EVENT_CLEAR 7

/**
 * The seat's hand is empty, and it has this `place`.
 */
#define GAKGAE_EVENT_OUT 8

/**
 * The game was stopped. `seat` is GAKGAE_NONE.
 */
#define GAKGAE_EVENT_STOP 9

/**
 * The seat was withdrawn, and has this `place`. Its hand is set aside unseen.
 */
#define GAKGAE_EVENT_WITHDRAW 10

/**
 * Play goes on until only one player holds cards.
 */
#define GAKGAE_FINISH_ALL_PLACES 0

/**
 * The game ends when the first hand is empty. The others rank by fewest cards.
 */
#define GAKGAE_FINISH_FIRST_OUT 1

/**
 * The room for an error's message.
 */
#define GAKGAE_MESSAGE_CAPACITY 256

/**
 * The most seats in a game.
 */
#define GAKGAE_MAX_PLAYERS 5

/**
 * The seat to act plays or passes.
 */
#define GAKGAE_PHASE_ACT 0

/**
 * The seat to act discards or takes the displaced set.
 */
#define GAKGAE_PHASE_RESOLVE 1

/**
 * The game has ended.
 */
#define GAKGAE_PHASE_OVER 2

/**
 * One game, from the deal to the places. Seats count from 0.
 */
typedef struct GakgaeGame GakgaeGame;

/**
 * GAKGAE_OK, or why a call was refused.
 */
typedef int32_t GakgaeStatus;

/**
 * A dog's rank from 1 to 7, GAKGAE_WALK or GAKGAE_FEED.
 */
typedef uint8_t GakgaeCard;

/**
 * How a game is dealt. The library has no randomness: give either `seed` or `deck`.
 */
typedef struct GakgaeOptions {
    /**
     * `sizeof(GakgaeOptions)`, so that later releases can add fields.
     */
    uint32_t size;
    /**
     * From 2 to 5.
     */
    int32_t players;
    /**
     * The seat that leads.
     */
    int32_t first_seat;
    /**
     * A GAKGAE_FINISH_... value.
     */
    int32_t finish;
    /**
     * 64 hex digits, which deal the same in every language and release. For real play, make them
     * from 32 bytes of the system's randomness.
     */
    const char *seed;
    /**
     * All the cards, in dealing order.
     */
    const GakgaeCard *deck;
    /**
     * GAKGAE_DECK_SIZE, if there is a `deck`.
     */
    size_t deck_length;
} GakgaeOptions;

/**
 * The cause of a refusal. A call that succeeds leaves it alone.
 */
typedef struct GakgaeError {
    /**
     * What the call returned.
     */
    GakgaeStatus status;
    uint32_t reserved[3];
    /**
     * English in UTF-8, for developers. It ends with a NUL.
     */
    char message[GAKGAE_MESSAGE_CAPACITY];
} GakgaeError;

/**
 * One decision. Only the fields that its type names are read. Indexes count from 0 at the left.
 */
typedef struct GakgaeAction {
    /**
     * A GAKGAE_ACTION_... value.
     */
    int32_t type;
    int32_t start;
    int32_t count;
    int32_t at;
    int32_t index;
    int32_t reserve;
} GakgaeAction;

/**
 * Like dogs played together. Both fields are 0 where there is no set.
 */
typedef struct GakgaeCardSet {
    int32_t rank;
    int32_t count;
} GakgaeCardSet;

/**
 * All that one seat may know, safe to show to that player. Each list is zero after its end.
 */
typedef struct GakgaeView {
    /**
     * Whose view this is.
     */
    int32_t seat;
    int32_t players;
    /**
     * A GAKGAE_FINISH_... value.
     */
    int32_t finish;
    /**
     * A GAKGAE_PHASE_... value.
     */
    int32_t phase;
    /**
     * The seat to act, or GAKGAE_NONE once over.
     */
    int32_t turn;
    /**
     * The first seat to go out, or GAKGAE_NONE.
     */
    int32_t winner;
    /**
     * The set to beat.
     */
    struct GakgaeCardSet field;
    /**
     * The seat that played it, or GAKGAE_NONE on an empty field.
     */
    int32_t field_owner;
    /**
     * The set to discard or take.
     */
    struct GakgaeCardSet displaced;
    /**
     * Always 0 when two play.
     */
    int32_t pile_size;
    /**
     * Passes in a row since the last play.
     */
    int32_t passes;
    /**
     * Indexed by seat.
     */
    int32_t hand_sizes[GAKGAE_MAX_PLAYERS];
    /**
     * Places by seat, or all 0 until the game is over.
     */
    int32_t standings[GAKGAE_MAX_PLAYERS];
    /**
     * The seats that went out, in order.
     */
    int32_t finished[GAKGAE_MAX_PLAYERS];
    int32_t finished_count;
    /**
     * None unless it is this seat's turn.
     */
    struct GakgaeAction legal_actions[GAKGAE_ACTION_LIST_CAPACITY];
    int32_t legal_action_count;
    /**
     * The events themselves come from `gakgae_game_events`.
     */
    int32_t event_count;
    int32_t discard_count;
    /**
     * Oldest first.
     */
    GakgaeCard discards[GAKGAE_DECK_SIZE];
    /**
     * This seat's cards from the left: `hand_sizes[seat]` of them.
     */
    GakgaeCard hand[GAKGAE_DECK_SIZE];
    /**
     * The face-up cards by seat, and then GAKGAE_NO_CARD. There are none unless two play.
     */
    GakgaeCard reserves[GAKGAE_MAX_PLAYERS][2];
    /**
     * Whether `gakgae_game_stop` ended the game.
     */
    bool stopped;
    uint8_t withdrawn_count;
    /**
     * The seats that were withdrawn, in order. They hold no cards.
     */
    int32_t withdrawn[GAKGAE_MAX_PLAYERS];
    uint8_t reserved[44];
} GakgaeView;

/**
 * Something that every player saw. The fields that its type does not name are zero.
 */
typedef struct GakgaeEvent {
    /**
     * A GAKGAE_EVENT_... value. Skip one that you do not know.
     */
    int32_t type;
    int32_t seat;
    struct GakgaeCardSet set;
    struct GakgaeCardSet displaced;
    int32_t place;
    bool drew;
    GakgaeCard card;
    uint8_t reserved[18];
} GakgaeEvent;

/**
 * Where there is no card.
 */
#define GAKGAE_NO_CARD 0

/**
 * Discards the field. Its player leads.
 */
#define GAKGAE_WALK 8

/**
 * Puts the field at the left of its player's hand. Its player leads.
 */
#define GAKGAE_FEED 9

/**
 * The call succeeded.
 */
#define GAKGAE_OK 0

/**
 * A NULL pointer, or a malformed setup, seat or action.
 */
#define GAKGAE_INVALID_ARGUMENT 1

/**
 * Not a saved game that this release can load.
 */
#define GAKGAE_INVALID_SAVE 2

/**
 * The game has ended.
 */
#define GAKGAE_GAME_OVER 3

/**
 * Another seat is to act.
 */
#define GAKGAE_NOT_YOUR_TURN 4

/**
 * The displaced set must be discarded or taken first, or there is none.
 */
#define GAKGAE_WRONG_PHASE 5

/**
 * An index is outside the hand, or the count is 0.
 */
#define GAKGAE_OUT_OF_RANGE 6

/**
 * The cards are not like dogs.
 */
#define GAKGAE_NOT_A_SET 7

/**
 * The set does not beat the field.
 */
#define GAKGAE_TOO_WEAK 8

/**
 * The card is neither Walk nor Feed.
 */
#define GAKGAE_NOT_SPECIAL 9

/**
 * Nobody may pass on an empty field.
 */
#define GAKGAE_MUST_LEAD 10

/**
 * A pass names a face-up card that the seat does not have, or none when it has one.
 */
#define GAKGAE_BAD_RESERVE_CHOICE 11

/**
 * The output does not fit, and `needed` says what would.
 */
#define GAKGAE_BUFFER_TOO_SMALL 100

/**
 * A bug in this library. Free the game.
 */
#define GAKGAE_INTERNAL_ERROR 101

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Deals, and sets `*game`.
 */
GakgaeStatus gakgae_game_new(const struct GakgaeOptions *options,
                             struct GakgaeGame **game,
                             struct GakgaeError *error);

/**
 * Loads a save from any language, checking every action, and sets `*game`.
 */
GakgaeStatus gakgae_game_from_json(const char *json,
                                   struct GakgaeGame **game,
                                   struct GakgaeError *error);

/**
 * The whole game, secrets included: never for a player's eyes.
 */
GakgaeStatus gakgae_game_to_json(const struct GakgaeGame *game,
                                 char *json,
                                 size_t capacity,
                                 size_t *needed);

/**
 * Sets `*copy` to an independent copy.
 */
GakgaeStatus gakgae_game_clone(const struct GakgaeGame *game,
                               struct GakgaeGame **copy,
                               struct GakgaeError *error);

/**
 * Frees a game. NULL is allowed.
 */
void gakgae_game_free(struct GakgaeGame *game);

/**
 * The number of seats, or 0 for NULL.
 */
int32_t gakgae_game_players(const struct GakgaeGame *game);

/**
 * The seat to act, or GAKGAE_NONE once the game is over, or for NULL.
 */
int32_t gakgae_game_turn(const struct GakgaeGame *game);

/**
 * The first seat to go out, or GAKGAE_NONE while nobody has, or for NULL.
 */
int32_t gakgae_game_winner(const struct GakgaeGame *game);

/**
 * Places indexed by seat: {2, 3, 1} is a win for seat 2. There are none until the game is over.
 */
GakgaeStatus gakgae_game_standings(const struct GakgaeGame *game,
                                   int32_t *places,
                                   size_t capacity,
                                   size_t *needed);

/**
 * What the seat to act may do; nothing only once the game is over. A play is listed once for each
 * run and count, at the run's leftmost start, though every start is accepted.
 */
GakgaeStatus gakgae_game_legal_actions(const struct GakgaeGame *game,
                                       struct GakgaeAction *actions,
                                       size_t capacity,
                                       size_t *needed);

/**
 * Acts for the seat whose turn it is. `seat` is checked against it, unless it is GAKGAE_NONE.
 */
GakgaeStatus gakgae_game_apply(struct GakgaeGame *game,
                               const struct GakgaeAction *action,
                               int32_t seat,
                               struct GakgaeError *error);

/**
 * Takes a seat out of the game, on anybody's turn, so that the others can finish. The seat takes
 * the last place that is still free, and its hand is set aside unseen. If only one player is left,
 * the game is over. A seat that is already out or withdrawn is GAKGAE_INVALID_ARGUMENT.
 */
GakgaeStatus gakgae_game_withdraw(struct GakgaeGame *game, int32_t seat, struct GakgaeError *error);

/**
 * Ends the game early. A displaced set is discarded, and those still in rank by fewest cards.
 */
GakgaeStatus gakgae_game_stop(struct GakgaeGame *game, struct GakgaeError *error);

/**
 * Only what `seat` may know.
 */
GakgaeStatus gakgae_game_view(const struct GakgaeGame *game,
                              int32_t seat,
                              struct GakgaeView *view,
                              struct GakgaeError *error);

/**
 * The same view with its events, as the JSON of the npm package's `View`, to send to that player.
 */
GakgaeStatus gakgae_game_view_json(const struct GakgaeGame *game,
                                   int32_t seat,
                                   char *json,
                                   size_t capacity,
                                   size_t *needed,
                                   struct GakgaeError *error);

/**
 * What the whole table has seen, oldest first, leaving out the first `skip` events.
 */
GakgaeStatus gakgae_game_events(const struct GakgaeGame *game,
                                size_t skip,
                                struct GakgaeEvent *events,
                                size_t capacity,
                                size_t *needed);

/**
 * The word that every language uses, such as "too-weak"; or NULL if this is no status.
 */
const char *gakgae_status_name(GakgaeStatus status);

/**
 * The library's version, such as "0.1.0".
 */
const char *gakgae_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GAKGAE_H */
