# Run at build time: fails if TARGET can reach two translations of one header.
# OWN and LINKED name the header lists of its own trees and of those that it links.
cmake_minimum_required(VERSION 3.25)

foreach(list IN LISTS OWN LINKED)
  string(REGEX REPLACE "^.*/(.*)_hipify[_0-9]*\\.state/headers\\.txt$" "\\1" owner "${list}")
  file(STRINGS "${list}" lines ENCODING UTF-8)
  if(NOT list IN_LIST OWN)
    list(FILTER lines INCLUDE REGEX "^public ")
  endif()
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^[a-z]+ ([0-9]+) (.*)$" line "${line}")
    set(meaning "${CMAKE_MATCH_1}")
    set(header "${CMAKE_MATCH_2}")
    string(SHA1 key "${header}")
    if(NOT DEFINED meaning_${key})
      set(meaning_${key} "${meaning}")
      set(owner_${key} "${owner}")
    elseif(NOT meaning_${key} STREQUAL meaning)
      message(FATAL_ERROR "${TARGET} sees conflicting translations of one header:\n ${header}\n"
                          "${owner_${key}} and ${owner} translate it differently. Give both the same RULES, HOOKS, "
                          "OVERRIDE_DIR, BLAS and WARP_SIZE, or keep the header out of their public headers.")
    endif()
  endforeach()
endforeach()
file(TOUCH "${STAMP}")
