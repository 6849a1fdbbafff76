// What online play needs of the C library that the compiler's headers are for.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-*)
extern "C" {
char __libc_single_threaded = 1;

int isalnum(int letter) noexcept {
    return (letter >= '0' && letter <= '9') || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-*)
