/*
 * Linked into the static Linux binaries, to keep glibc to the lookups that it has built in.
 *
 * It would otherwise follow /etc/nsswitch.conf, and load the system's libraries for mdns, resolve or systemd. Those
 * can crash a binary that was linked with another version of glibc.
 */
#include <nss.h>

__attribute__((constructor)) static void use_built_in_lookups(void) {
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
}
