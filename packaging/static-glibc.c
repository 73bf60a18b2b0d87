/* Settings of glibc for the static Linux binaries. They are applied before `main` starts. */
#include <malloc.h>
#include <nss.h>

/*
 * Keeps glibc to the lookups that it has built in.
 *
 * It would otherwise follow /etc/nsswitch.conf, and load the system's libraries for mdns, resolve or systemd. Those
 * can crash a binary that was linked with another version of glibc.
 */
__attribute__((constructor)) static void use_built_in_lookups(void) {
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
}

/*
 * Makes all threads allocate from one heap.
 *
 * Each SQLite connection has a thread, and by default each thread gets a heap that outlives it. The connections of a
 * backup would leave about 1 MB in use for as long as the bot runs.
 */
__attribute__((constructor)) static void use_one_heap(void) {
    mallopt(M_ARENA_MAX, 1);
}
