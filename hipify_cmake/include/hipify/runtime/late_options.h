// Comes with each further include of the runtime's header; see options.inc.
#if defined(HIPIFY_HAS_WITHHELD_BUILTINS) && defined(HIP_ENABLE_WARP_SYNC_BUILTINS) && !defined(HIPIFY_INSIDE_OPTIONS)
#undef HIPIFY_HAS_WITHHELD_BUILTINS

#define HIPIFY_OFFER(name)                                                                           \
  template <class... Arguments>                                                                      \
  HIPIFY_DEVICE auto name(Arguments... arguments) -> decltype(hipify_withheld##name(arguments...)) { \
    return hipify_withheld##name(arguments...);                                                      \
  }
extern "C++" {
HIPIFY_OFFER(__activemask)
HIPIFY_OFFER(__all_sync)
HIPIFY_OFFER(__any_sync)
HIPIFY_OFFER(__ballot_sync)
HIPIFY_OFFER(__match_all)
HIPIFY_OFFER(__match_all_sync)
HIPIFY_OFFER(__match_any)
HIPIFY_OFFER(__match_any_sync)
HIPIFY_OFFER(__shfl_sync)
HIPIFY_OFFER(__shfl_down_sync)
HIPIFY_OFFER(__shfl_up_sync)
HIPIFY_OFFER(__shfl_xor_sync)
}
#undef HIPIFY_OFFER

#endif
