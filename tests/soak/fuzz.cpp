// libFuzzer on one parser. The last argument is its corpus: a folder named as the target is, into
// which the target's samples are put.
#include <cstdint>

#include "support/files.hpp"
#include "support/input_error.hpp"
#include "tests/support/fuzz_targets.hpp"

namespace {

const brood::test::FuzzTarget* target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  using namespace brood;
  std::filesystem::path corpus = (*words)[*count - 1];
  if (is_regular_file(corpus)) {
    corpus = corpus.parent_path();  // to try one finding again
  }
  const auto& targets = test::fuzz_targets();
  target = &targets[index_of_name(names_of(targets), corpus.filename().string(), "target")];
  make_folder(corpus);
  int number = 0;
  for (const std::string& sample : target->samples()) {
    write_file(corpus / ("sample-" + std::to_string(++number)), sample);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    target->feed({reinterpret_cast<const char*>(bytes), size});
  } catch (const brood::InputError&) {
    return 0;
  }
  return 0;
}
