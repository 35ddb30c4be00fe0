/* Reads files of cases, which hold one JSON object a line. */
#ifndef LINES_H
#define LINES_H

#include "check.h"
#include <cjson/cJSON.h>

#define RECORDS "../shared/records/"

static inline const cJSON *field(const cJSON *line, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(line, name);
}

static inline const char *text(const cJSON *line, const char *name) {
    return cJSON_GetStringValue(field(line, name));
}

static inline bool flag(const cJSON *line, const char *name) {
    CHECK(cJSON_IsBool(field(line, name)));
    return cJSON_IsTrue(field(line, name));
}

static inline uint32_t number(const cJSON *line, const char *name) {
    CHECK(cJSON_IsNumber(field(line, name)));
    return (uint32_t)field(line, name)->valueint;
}

/* Returns how many lines there were. */
static inline int each_line(const char *path, void (*test)(const cJSON *)) {
    int count = 0;
    subject = path;
    char *all = read_file(path, NULL);
    CHECK(all != NULL);
    for (char *source = strtok(all, "\n"); source; source = strtok(NULL, "\n"), count++) {
        cJSON *line = cJSON_Parse(subject = source);
        CHECK(line != NULL);
        test(line);
        cJSON_Delete(line);
    }
    subject = path;
    free(all);
    printf("ok %d lines of %s\n", count, path);
    return count;
}

static inline bool has_records(const char *tests) {
    FILE *file = fopen(RECORDS "expected.jsonl", "rb");
    if (!file) printf("SKIPPED %s: " RECORDS " is not there\n", tests);
    return file && fclose(file) == 0;
}

#endif
