"""Words that generated C++ cannot use as names."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words("""
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue contract_assert decltype default delete do double dynamic_cast else enum
    explicit export extern false float for friend goto if inline int long mutable namespace new
    noexcept not not_eq nullptr operator or or_eq private protected public register
    reinterpret_cast requires return short signed sizeof static static_assert static_cast struct
    switch template this thread_local throw true try typedef typeid typename typeof union unsigned
    using virtual void volatile wchar_t while xor xor_eq
""")

# Lower-case macros of the C library, POSIX and the compilers.
LOWER_MACROS = _words("""
    alloca assert assert_perror be16toh be32toh be64toh clrbit complex d_fileno errno h_addr
    h_errno howmany htobe16 htobe32 htobe64 htole16 htole32 htole64 htonl htons i386 isclr isset
    issubnormal le16toh le32toh le64toh linux major makedev math_errhandling minor ntohl ntohs
    offsetof powerof2 roundup s6_addr s6_addr16 s6_addr32 sa_handler sa_sigaction sched_priority
    setbit setjmp si_addr si_addr_lsb si_arch si_band si_call_addr si_fd si_int si_lower si_overrun
    si_pid si_pkey si_ptr si_status si_stime si_syscall si_timerid si_uid si_upper si_utime
    si_value sigev_notify_attributes sigev_notify_function sigmask sigsetjmp st_atime st_ctime
    st_mtime stderr stdin stdout strdupa strndupa timeradd timerclear timercmp timerisset timersub
    unix va_arg va_copy va_end va_start
""")

# Short capitals are usually acronyms, such as IOI; these are the ones that are macros.
SHORT_MACRO = re.compile(r"B\d+|(BS|CR|CS|FF|NL|VT)\d|EIO|EOF|HZ|I|MAX|MIN|NAN")

# What the runtime's views, writers and messages call their own members.
RUNTIME_MEMBERS = _words("as bytes erase for_each_field get group header msg_type send set")

# Type names that stand inside every generated message and group.
INNER_TYPES = _words("""
    Base Entries Entry Fields Fill Find From Get Header HeaderFields Message Prepared Put PutData
    Reader Required Table TextEnum View Writer
""")

# Names at global scope, with which a namespace would clash.
GLOBALS = _words("""
    abs accept access bind clock close connect detail div exit exp fixgen floor fmt free index link
    listen log main open pause pipe poll posix rand random read remove rename round select send
    signal sin sleep socket stat std sync system time times wait write
""")
