/* Converts a GIB or PGN file on standard input to PGN, one game at a time. */
#include <janggi.h>
#include <stdio.h>

static ptrdiff_t read_file(void *file, void *buffer, size_t capacity) {
    size_t count = fread(buffer, 1, capacity, file);
    return ferror((FILE *)file) ? -1 : (ptrdiff_t)count;
}

int main(void) {
    static char text[JANGGI_MAX_RECORD_BYTES];
    JanggiError error, fault;
    JanggiRecordReader *reader;
    JanggiRecordWriter *writer;
    JanggiRecord *record;
    if (janggi_record_reader_new(read_file, stdin, &reader, NULL) != JANGGI_OK) return 1;
    if (janggi_record_writer_new(NULL, &writer, NULL) != JANGGI_OK) return 1;

    while (janggi_record_reader_next(reader, &record, &error) == JANGGI_OK && record) {
        if (janggi_record_error(record, &fault)) fprintf(stderr, "%s\n", fault.message);
        janggi_record_writer_write(writer, record, text, sizeof text, NULL, &error);
        janggi_record_free(record);
        if (error.status != JANGGI_OK) break;
        fputs(text, stdout);
    }

    if (error.status != JANGGI_OK) fprintf(stderr, "%s\n", error.message);
    janggi_record_writer_free(writer);
    janggi_record_reader_free(reader);
    return error.status != JANGGI_OK;
}
