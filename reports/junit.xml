<?xml version="1.0" encoding="utf-8"?>
<testsuites tests="510" failures="144" errors="0" skipped="82" time="143.496" name="wheelbisect">
  <testsuite tests="36" failures="4" errors="0" skipped="1" time="4.129" name="async_error_abort">
    <testcase classname="async_error_abort" name="mxnet 1.0.0.post4" time="0.025">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive">bisect run async_error_abort 1.0.0.post4

[10:48:39] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:48:39] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f715977c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f715998cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f715998da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f715b9e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f715b957fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f715b96014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f715b964589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f715b9614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7158ef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f71634a91f5]

[10:48:39] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:48:39] src/engine/./threaded_engine.h:359: [10:48:39] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f715977c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f715998cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f715998da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f715b9e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f715b957fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f715b96014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f715b964589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f715b9614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7158ef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f71634a91f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f715977c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f715b9603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f715b964589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f715b9614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7158ef5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f71634a91f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f71635298ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:48:39] src/engine/./threaded_engine.h:359: [10:48:39] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f715977c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f715998cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f715998da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f715b9e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f715b957fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f715b96014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f715b964589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f715b9614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7158ef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f71634a91f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f715977c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f715b9603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f715b964589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f715b9614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7158ef5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f71634a91f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f71635298ec]

Fatal Python error: Aborted

Thread 0x00007f716341d740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1793 in asnumpy
  File "&lt;repro&gt;/async_error_abort.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="async_error_abort" name="mxnet 1.1.0.post0" time="0.023">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive">bisect run async_error_abort 1.1.0.post0

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:48:38] src/engine/./threaded_engine.h:359: [10:48:38] src/operator/random/./sample_op.h:297: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7f8cbbb92112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7f8cbbb92738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e5d8c) [0x7f8cbbee5d8c]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e67fa) [0x7f8cbbee67fa]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x238293d) [0x7f8cbdd8293d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23045d3) [0x7f8cbdd045d3]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230add2) [0x7f8cbdd0add2]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7f8cbdd0f479]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7f8cbdd0c12b]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8cbb2f5d0f]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7f8cbbb92112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7f8cbbb92738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230b073) [0x7f8cbdd0b073]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7f8cbdd0f479]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7f8cbdd0c12b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8cbb2f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8cc53c41f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8cc54448ec]


Fatal Python error: Aborted

Thread 0x00007f8cc5338740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1793 in asnumpy
  File "&lt;repro&gt;/async_error_abort.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="async_error_abort" name="mxnet 1.2.0" time="0.085" />
    <testcase classname="async_error_abort" name="mxnet 1.2.1.post1" time="0.097" />
    <testcase classname="async_error_abort" name="mxnet 1.3.0.post0" time="0.121" />
    <testcase classname="async_error_abort" name="mxnet 1.3.1" time="0.078" />
    <testcase classname="async_error_abort" name="mxnet 1.4.0.post0" time="0.119" />
    <testcase classname="async_error_abort" name="mxnet 1.4.1" time="0.096" />
    <testcase classname="async_error_abort" name="mxnet 1.5.0" time="0.120" />
    <testcase classname="async_error_abort" name="mxnet 1.5.1.post0" time="0.104" />
    <testcase classname="async_error_abort" name="mxnet 1.6.0" time="0.099" />
    <testcase classname="async_error_abort" name="mxnet 1.7.0.post2" time="0.192" />
    <testcase classname="async_error_abort" name="mxnet 1.8.0.post0" time="0.139" />
    <testcase classname="async_error_abort" name="mxnet 1.9.0" time="0.133" />
    <testcase classname="async_error_abort" name="mxnet 1.9.1" time="0.224" />
    <testcase classname="async_error_abort" name="mxnet 2.0.0a0" time="0.157" />
    <testcase classname="async_error_abort" name="mxnet 2.0.0b1" time="0.205" />
    <testcase classname="async_error_abort" name="mxnet-cu101 1.5.1.post0" time="0.106" />
    <testcase classname="async_error_abort" name="mxnet-cu101 1.6.0.post0" time="0.146" />
    <testcase classname="async_error_abort" name="mxnet-cu102 2.0.0b1" time="0.182" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.0.0.post4" time="0.023">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive">bisect run async_error_abort 1.0.0.post4 --package mxnet-mkl

[10:53:22] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:22] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fb2e7b849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7fb2e7d9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7fb2e7d9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7fb2e9dc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7fb2e9d3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7fb2e9d4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7fb2e9d4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7fb2e9d48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb2ddef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fb2f187f1f5]

[10:53:22] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:22] src/engine/./threaded_engine.h:359: [10:53:22] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fb2e7b849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7fb2e7d9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7fb2e7d9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7fb2e9dc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7fb2e9d3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7fb2e9d4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7fb2e9d4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7fb2e9d48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb2ddef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fb2f187f1f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fb2e7b849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7fb2e9d47c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7fb2e9d4bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7fb2e9d48cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb2ddef5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fb2f187f1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7fb2f18ff8ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:22] src/engine/./threaded_engine.h:359: [10:53:22] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fb2e7b849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7fb2e7d9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7fb2e7d9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7fb2e9dc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7fb2e9d3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7fb2e9d4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7fb2e9d4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7fb2e9d48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb2ddef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fb2f187f1f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fb2e7b849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7fb2e9d47c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7fb2e9d4bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7fb2e9d48cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb2ddef5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fb2f187f1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7fb2f18ff8ec]

Fatal Python error: Aborted

Thread 0x00007fb2f17f3740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1793 in asnumpy
  File "&lt;repro&gt;/async_error_abort.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="async_error_abort" name="mxnet-mkl 1.1.0" time="0.022">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive">bisect run async_error_abort 1.1.0 --package mxnet-mkl

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:23] src/engine/./threaded_engine.h:359: [10:53:23] src/operator/random/./sample_op.h:297: Check failed: param.scale &gt; 0 (-1 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7f90fd55fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7f90fd560208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4cfe9c) [0x7f90fd8cfe9c]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4d093a) [0x7f90fd8d093a]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233164d) [0x7f90ff73164d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22b3a63) [0x7f90ff6b3a63]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba21d) [0x7f90ff6ba21d]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7f90ff6be8a9]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7f90ff6bb57b]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f90f38f5d0f]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7f90fd55fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7f90fd560208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba4c4) [0x7f90ff6ba4c4]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7f90ff6be8a9]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7f90ff6bb57b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f90f38f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f91058d31f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f91059538ec]


Fatal Python error: Aborted

Thread 0x00007f9105847740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1793 in asnumpy
  File "&lt;repro&gt;/async_error_abort.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="async_error_abort" name="mxnet-mkl 1.2.0" time="0.098" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.2.1.post1" time="0.134" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.3.0.post0" time="0.083" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.3.1" time="0.086" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.4.0.post0" time="0.107" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.4.1" time="0.066" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.5.0" time="0.110" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.5.1.post0" time="0.185" />
    <testcase classname="async_error_abort" name="mxnet-mkl 1.6.0" time="0.137" />
    <testcase classname="async_error_abort" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="async_error_abort" name="mxnet-cu92 1.4.1" time="0.184" />
    <testcase classname="async_error_abort" name="mxnet-cu100 1.5.1.post0" time="0.098" />
    <testcase classname="async_error_abort" name="mxnet-cu101 1.9.1" time="0.195" />
    <testcase classname="async_error_abort" name="mxnet-cu112 1.9.1" time="0.150" />
  </testsuite>
  <testsuite tests="36" failures="26" errors="0" skipped="1" time="3.567" name="batchnorm_grad_add">
    <testcase classname="batchnorm_grad_add" name="mxnet 1.0.0.post4" time="0.063">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.0.0.post4

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.1.0.post0" time="0.080">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.1.0.post0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.2.0" time="0.067">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.2.0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.2.1.post1" time="0.104">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.2.1.post1

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.3.0.post0" time="0.097">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.3.0.post0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.3.1" time="0.059">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.3.1

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.4.0.post0" time="0.060">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.4.0.post0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.4.1" time="0.081">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.4.1

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.5.0" time="0.078">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.5.1.post0" time="0.075">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.1.post0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.6.0" time="0.084">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.6.0

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet 1.7.0.post2" time="0.100" />
    <testcase classname="batchnorm_grad_add" name="mxnet 1.8.0.post0" time="0.125" />
    <testcase classname="batchnorm_grad_add" name="mxnet 1.9.0" time="0.143" />
    <testcase classname="batchnorm_grad_add" name="mxnet 1.9.1" time="0.160" />
    <testcase classname="batchnorm_grad_add" name="mxnet 2.0.0a0" time="0.196" />
    <testcase classname="batchnorm_grad_add" name="mxnet 2.0.0b1" time="0.166" />
    <testcase classname="batchnorm_grad_add" name="mxnet-cu101 1.5.1.post0" time="0.074">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.1.post0 --package mxnet-cu101

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu101 1.6.0.post0" time="0.084">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.6.0.post0 --package mxnet-cu101

[10:51:34] src/base.cc:47: Please install cuda driver for GPU use.  No cuda driver detected.
BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu102 2.0.0b1" time="0.183" />
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.0.0.post4" time="0.070">
      <failure type="fail" message="BUG: shift gradient [20.0, 20.0], expected [40, 40]">bisect run batchnorm_grad_add 1.0.0.post4 --package mxnet-mkl

BUG: shift gradient [20.0, 20.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.1.0" time="0.063">
      <failure type="fail" message="BUG: shift gradient [20.0, 20.0], expected [40, 40]">bisect run batchnorm_grad_add 1.1.0 --package mxnet-mkl

BUG: shift gradient [20.0, 20.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.2.0" time="0.065">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.2.0 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.2.1.post1" time="0.092">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.2.1.post1 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.3.0.post0" time="0.108">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.3.0.post0 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.3.1" time="0.081">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.3.1 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.4.0.post0" time="0.098">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.4.0.post0 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.4.1" time="0.097">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.4.1 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.5.0" time="0.065">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.0 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.5.1.post0" time="0.180">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.1.post0 --package mxnet-mkl

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-mkl 1.6.0" time="0.145">
      <failure type="fail" message="BUG: shift gradient [20.0, 20.0], expected [40, 40]">bisect run batchnorm_grad_add 1.6.0 --package mxnet-mkl

BUG: shift gradient [20.0, 20.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu92 1.4.1" time="0.073">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.4.1 --package mxnet-cu92

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu100 1.5.1.post0" time="0.083">
      <failure type="fail" message="BUG: shift gradient [0.0, 0.0], expected [40, 40]">bisect run batchnorm_grad_add 1.5.1.post0 --package mxnet-cu100

BUG: shift gradient [0.0, 0.0], expected [40, 40]
</failure>
    </testcase>
    <testcase classname="batchnorm_grad_add" name="mxnet-cu101 1.9.1" time="0.135" />
    <testcase classname="batchnorm_grad_add" name="mxnet-cu112 1.9.1" time="0.133" />
  </testsuite>
  <testsuite tests="36" failures="0" errors="0" skipped="36" time="0.000" name="copy_dtype_across_devices">
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.0.0.post4" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.1.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.2.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.2.1.post1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.3.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.3.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.4.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.4.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.5.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.5.1.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.6.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.7.0.post2" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.8.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.9.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 1.9.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 2.0.0a0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet 2.0.0b1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu101 1.5.1.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu101 1.6.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu102 2.0.0b1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.0.0.post4" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.1.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.2.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.2.1.post1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.3.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.3.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.4.0.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.4.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.5.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.5.1.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-mkl 1.6.0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu92 1.4.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu100 1.5.1.post0" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu101 1.9.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
    <testcase classname="copy_dtype_across_devices" name="mxnet-cu112 1.9.1" time="0.000">
      <skipped message="skip: needs a GPU" />
    </testcase>
  </testsuite>
  <testsuite tests="36" failures="35" errors="0" skipped="1" time="4.787" name="ctc_loss_fp16">
    <testcase classname="ctc_loss_fp16" name="mxnet 1.0.0.post4" time="0.635">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.0.0.post4

[10:48:41] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:48:41] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f55b5f7c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x18030a) [0x7f55b5f8030a]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2593c26) [0x7f55b8393c26]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e54d4) [0x7f55b81e54d4]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23d0949) [0x7f55b81d0949]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x231a56b) [0x7f55b811a56b]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7f55b811aaa3]
[bt] (7) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f55bf72ed8a]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f55bf72e1cd]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(ffi_call+0xcd) [0x7f55bf72e91d]

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 146, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:48:41] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f55b5f7c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x18030a) [0x7f55b5f8030a]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2593c26) [0x7f55b8393c26]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e54d4) [0x7f55b81e54d4]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23d0949) [0x7f55b81d0949]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x231a56b) [0x7f55b811a56b]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7f55b811aaa3]
[bt] (7) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f55bf72ed8a]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f55bf72e1cd]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(ffi_call+0xcd) [0x7f55bf72e91d]

</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.1.0.post0" time="0.152">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.1.0.post0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 146, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:48:40] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7f7af6792112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7f7af6792738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1e193a) [0x7f7af67e193a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24e7516) [0x7f7af8ae7516]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x238c78e) [0x7f7af898c78e]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x238e9c9) [0x7f7af898e9c9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22cfe5b) [0x7f7af88cfe5b]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7f7af88d03c3]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f7affbd7d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f7affbd71cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.2.0" time="0.199">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.2.0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:48:40] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1c05f2) [0x7ff9281c05f2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1c0bd8) [0x7ff9281c0bd8]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23991a) [0x7ff92823991a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x296b136) [0x7ff92a96b136]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27f6c59) [0x7ff92a7f6c59]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27ffe6e) [0x7ff92a7ffe6e]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x273b32b) [0x7ff92a73b32b]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7ff92a73b8ef]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7ff931daed8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7ff931dae1cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.2.1.post1" time="0.113">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.2.1.post1

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:18] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1cd69a) [0x7f389e9cd69a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1cdcd1) [0x7f389e9cdcd1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23f2fd) [0x7f389ea3f2fd]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x267c135) [0x7f38a0e7c135]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2507b8f) [0x7f38a0d07b8f]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2511569) [0x7f38a0d11569]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2446559) [0x7f38a0c46559]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7f38a0c46b4f]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f38a78a6d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f38a78a61cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.3.0.post0" time="0.079">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.3.0.post0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:19] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1d86a2) [0x7fa1d6dd86a2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1d8cb8) [0x7fa1d6dd8cb8]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x26e2ba) [0x7fa1d6e6e2ba]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2dd4026) [0x7fa1d99d4026]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2c32fe9) [0x7fa1d9832fe9]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2c3c4be) [0x7fa1d983c4be]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b5d57b) [0x7fa1d975d57b]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7fa1d975db3f]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fa1e0610d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fa1e06101cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.3.1" time="0.091">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.3.1

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 251, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:20] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1e945a) [0x7fb14c3e945a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1e9ac1) [0x7fb14c3e9ac1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x26db2d) [0x7fb14c46db2d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b304a5) [0x7fb14ed304a5]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x29903af) [0x7fb14eb903af]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2999d39) [0x7fb14eb99d39]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x28b50b9) [0x7fb14eab50b9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7fb14eab56af]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fb1558dbd8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fb1558db1cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.4.0.post0" time="0.128">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.4.0.post0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1980, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:56] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23d55a) [0x7f147e03d55a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23dbc1) [0x7f147e03dbc1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40372e) [0x7f147e20372e]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x5eeabd) [0x7f147e3eeabd]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2d7) [0x7f1480a23547]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b76249) [0x7f1480976249]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b7f674) [0x7f148097f674]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b837c2) [0x7f14809837c2]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b7fda4) [0x7f148097fda4]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f147d6f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.4.1" time="0.102">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.4.1

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1980, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:50:00] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23d55a) [0x7f712863d55a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23dbc1) [0x7f712863dbc1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40430e) [0x7f712880430e]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x5ef6cd) [0x7f71289ef6cd]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2d7) [0x7f712b02a587]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b7d289) [0x7f712af7d289]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b866b4) [0x7f712af866b4]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b8a802) [0x7f712af8a802]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b86de4) [0x7f712af86de4]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f7127cf5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.5.0" time="0.103">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:50:01] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2795cb) [0x7f716e8795cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e2c9d) [0x7f716eae2c9d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x6c2e65) [0x7f716ecc2e65]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2e8) [0x7f7170a10238]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x235e174) [0x7f717095e174]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236b1e9) [0x7f717096b1e9]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236e454) [0x7f717096e454]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23699f4) [0x7f71709699f4]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f716def5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.5.1.post0" time="0.067">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.1.post0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:50:28] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2795cb) [0x7f94b68795cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e2c9d) [0x7f94b6ae2c9d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x6c2e65) [0x7f94b6cc2e65]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2e8) [0x7f94b8a10228]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x235e164) [0x7f94b895e164]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236b1d9) [0x7f94b896b1d9]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236e444) [0x7f94b896e444]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23699e4) [0x7f94b89699e4]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f94b5ef5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.6.0" time="0.133">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.6.0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2535, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 255, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:50:30] include/mxnet/././tensor_blob.h:255: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x307d3b) [0x7f820c107d3b]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x71303d) [0x7f820c51303d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x9302f5) [0x7f820c7302f5]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2e8) [0x7f820f2a5998]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x33e1314) [0x7f820f1e1314]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x33ee801) [0x7f820f1ee801]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x33f1b34) [0x7f820f1f1b34]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x33ecfb4) [0x7f820f1ecfb4]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f820b6f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.7.0.post2" time="0.128">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.7.0.post2

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2563, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "include/mxnet/././tensor_blob.h", line 256
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.8.0.post0" time="0.115">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.8.0.post0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2563, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 256
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.9.0" time="0.115">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.9.0

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2568, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 255
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 1.9.1" time="0.161">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.9.1

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2568, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 255
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 2.0.0a0" time="0.114">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 2.0.0a0

[10:51:15] ../src/storage/storage.cc:199: Using Pooled (Naive) StorageManager for CPU
Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2607, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 256
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet 2.0.0b1" time="0.117">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 2.0.0b1

[10:51:19] ../src/storage/storage.cc:202: Using Pooled (Naive) StorageManager for CPU
Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2640, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 250
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu101 1.5.1.post0" time="0.081">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.1.post0 --package mxnet-cu101

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:51:23] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4b09db) [0x7f394d8b09db]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x72878d) [0x7f394db2878d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x907455) [0x7f394dd07455]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x307) [0x7f394fa68bc7]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b46e4) [0x7f394f9b46e4]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c2301) [0x7f394f9c2301]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c5644) [0x7f394f9c5644]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c0a64) [0x7f394f9c0a64]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f392f4f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu101 1.6.0.post0" time="0.156">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.6.0.post0 --package mxnet-cu101

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2532, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 255, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:51:35] include/mxnet/././tensor_blob.h:255: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x6b8b5b) [0x7f32400b8b5b]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0xacd10d) [0x7f32404cd10d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0xd027c5) [0x7f32407027c5]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x307) [0x7f3243299377]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x37b68d4) [0x7f32431b68d4]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x37c4961) [0x7f32431c4961]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x37c7cd4) [0x7f32431c7cd4]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x37c3114) [0x7f32431c3114]
  [bt] (8) &lt;libraries&gt;/libstdc++.so.6(+0xf5d0f) [0x7f3221ef5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu102 2.0.0b1" time="0.177">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 2.0.0b1 --package mxnet-cu102

[10:52:53] ../src/storage/storage.cc:202: Using Pooled (Naive) StorageManager for CPU
Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2640, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 250
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.0.0.post4" time="0.058">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.0.0.post4 --package mxnet-mkl

[10:53:25] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:25] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fda06d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x18835a) [0x7fda06d8835a]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2579426) [0x7fda09179426]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23cc158) [0x7fda08fcc158]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23b8429) [0x7fda08fb8429]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2301b5b) [0x7fda08f01b5b]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7fda08f020c3]
[bt] (7) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fda10563d8a]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fda105631cd]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(ffi_call+0xcd) [0x7fda1056391d]

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 146, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:53:25] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7fda06d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x18835a) [0x7fda06d8835a]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2579426) [0x7fda09179426]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23cc158) [0x7fda08fcc158]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23b8429) [0x7fda08fb8429]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2301b5b) [0x7fda08f01b5b]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7fda08f020c3]
[bt] (7) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fda10563d8a]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fda105631cd]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(ffi_call+0xcd) [0x7fda1056391d]

</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.1.0" time="0.072">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.1.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 146, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:53:25] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7fc2c215fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7fc2c2160208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1af51a) [0x7fc2c21af51a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24941d6) [0x7fc2c44941d6]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233a798) [0x7fc2c433a798]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233c2c9) [0x7fc2c433c2c9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2283d8b) [0x7fc2c4283d8b]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x63) [0x7fc2c4284323]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fc2c9f95d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fc2c9f951cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.2.0" time="0.096">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.2.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:53:20] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17ec9d) [0x7f0d2137ec9d]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17f068) [0x7f0d2137f068]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e4fa) [0x7f0d2143e4fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x299e0e6) [0x7f0d23b9e0e6]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x281f539) [0x7f0d23a1f539]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2828c59) [0x7f0d23a28c59]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x276482b) [0x7f0d2396482b]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7f0d23964def]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f0d298f1d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f0d298f11cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.2.1.post1" time="0.170">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.2.1.post1 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:54:05] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1a11c4) [0x7f89c2da11c4]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1a15c1) [0x7f89c2da15c1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25aa2d) [0x7f89c2e5aa2d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x26cec75) [0x7f89c52cec75]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x255034f) [0x7f89c515034f]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2559ded) [0x7f89c5159ded]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x248f469) [0x7f89c508f469]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7f89c508fa5f]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f89cae15d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f89cae151cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.3.0.post0" time="0.087">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.3.0.post0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:54:18] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1befb4) [0x7f33563befb4]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1bf391) [0x7f33563bf391]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x29840d) [0x7f335649840d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b95655) [0x7f3358d95655]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x29ec42f) [0x7f3358bec42f]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x29f619d) [0x7f3358bf619d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2911e09) [0x7f3358b11e09]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7f3358b123ff]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f335ea62d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7f335ea621cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.3.1" time="0.082">
      <failure type="fail" message="MXNetError: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2">bisect run ctc_loss_fp16 1.3.1 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;string&gt;", line 103, in ctc_loss
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92, in _imperative_invoke
    ctypes.byref(out_stypes)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 251, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:54:12] include/mxnet/operator.h:228: Check failed: in_type-&gt;at(i) == mshadow::default_type_flag || in_type-&gt;at(i) == -1 Unsupported data type 2

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1b6f0d) [0x7fc0b49b6f0d]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1b72d8) [0x7fc0b49b72d8]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2a091a) [0x7fc0b4aa091a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2f01626) [0x7fc0b7701626]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2d58dd9) [0x7fc0b7558dd9]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2d625f9) [0x7fc0b75625f9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2c844db) [0x7fc0b74844db]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXImperativeInvokeEx+0x6f) [0x7fc0b7484a9f]
[bt] (8) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7fc0bd3e2d8a]
[bt] (9) &lt;python&gt;/lib/python3.6/lib-dynload/../../libffi.so.8(+0x61cd) [0x7fc0bd3e21cd]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.4.0.post0" time="0.101">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.4.0.post0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1980, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:55:02] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x21d6d4) [0x7f881fe1d6d4]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x21dab1) [0x7f881fe1dab1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x48035e) [0x7f882008035e]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x66735d) [0x7f882026735d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x35d) [0x7f8822803ecd]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b5baa9) [0x7f882275baa9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b64a64) [0x7f8822764a64]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b68bb2) [0x7f8822768bb2]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b65194) [0x7f8822765194]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f88166f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.4.1" time="0.075">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.4.1 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1980, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:55:02] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x21d8d4) [0x7f1a1761d8d4]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x21dcb1) [0x7f1a1761dcb1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x47eebe) [0x7f1a1787eebe]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x665eed) [0x7f1a17a65eed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x35d) [0x7f1a19ffe28d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b55e69) [0x7f1a19f55e69]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b5ee24) [0x7f1a19f5ee24]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b62f72) [0x7f1a19f62f72]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2b5f554) [0x7f1a19f5f554]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f1a0def5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.5.0" time="0.095">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:55:01] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b2ab) [0x7fece085b2ab]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x585afd) [0x7fece0b85afd]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x766ea5) [0x7fece0d66ea5]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x359) [0x7fece2ab4689]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2406714) [0x7fece2a06714]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2413319) [0x7fece2a13319]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2416584) [0x7fece2a16584]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2411b24) [0x7fece2a11b24]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fecd6ef5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.5.1.post0" time="0.147">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.1.post0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:55:40] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b3db) [0x7fb56905b3db]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x58a7dd) [0x7fb56938a7dd]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x76bb85) [0x7fb56956bb85]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x35c) [0x7fb56b2b98cc]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x240baf4) [0x7fb56b20baf4]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24186f9) [0x7fb56b2186f9]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x241b964) [0x7fb56b21b964]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2416f04) [0x7fb56b216f04]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fb55f6f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-mkl 1.6.0" time="0.166">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.6.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2535, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 255, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:55:39] include/mxnet/././tensor_blob.h:255: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x313f4b) [0x7f753d513f4b]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x7f37dd) [0x7f753d9f37dd]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0xa0f4d5) [0x7f753dc0f4d5]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x35c) [0x7f754077c86c]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x34bcbf4) [0x7f75406bcbf4]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x34ca0d1) [0x7f75406ca0d1]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x34cd404) [0x7f75406cd404]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x34c8884) [0x7f75406c8884]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f753b6f5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu92 1.4.1" time="0.272">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.4.1 --package mxnet-cu92

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1980, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 252, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:56:40] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_ TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40b62a) [0x7f280a40b62a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40bc41) [0x7f280a40bc41]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x5e1f1e) [0x7f280a5e1f1e]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x7c70bd) [0x7f280a7c70bd]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x2e8) [0x7f280cd6f358]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2cc0b59) [0x7f280ccc0b59]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2cca494) [0x7f280ccca494]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2cce622) [0x7f280ccce622]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2ccabc4) [0x7f280cccabc4]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f27f2ef5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu100 1.5.1.post0" time="0.124">
      <failure type="fail" message="MXNetError: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0">bisect run ctc_loss_fp16 1.5.1.post0 --package mxnet-cu100

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1996, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:56:31] include/mxnet/././tensor_blob.h:236: Check failed: mshadow::DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: 2 v.s. given 0
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4b04cb) [0x7f9c462b04cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x72827d) [0x7f9c4652827d]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x906f65) [0x7f9c46706f65]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::imperative::PushFCompute(std::function&lt;void (nnvm::NodeAttrs const&amp;, mxnet::OpContext const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::vector&lt;mxnet::TBlob, std::allocator&lt;mxnet::TBlob&gt; &gt; const&amp;)&gt; const&amp;, nnvm::Op const*, nnvm::NodeAttrs const&amp;, mxnet::Context const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::engine::Var*, std::allocator&lt;mxnet::engine::Var*&gt; &gt; const&amp;, std::vector&lt;mxnet::Resource, std::allocator&lt;mxnet::Resource&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray*, std::allocator&lt;mxnet::NDArray*&gt; &gt; const&amp;, std::vector&lt;unsigned int, std::allocator&lt;unsigned int&gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;)::{lambda(mxnet::RunContext)#1}::operator()(mxnet::RunContext) const+0x307) [0x7f9c484685a7]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b40b4) [0x7f9c483b40b4]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c1cd1) [0x7f9c483c1cd1]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c5014) [0x7f9c483c5014]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25c0434) [0x7f9c483c0434]
  [bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f9c2bcf5d0f]


</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu101 1.9.1" time="0.146">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.9.1 --package mxnet-cu101

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2568, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 255
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
    <testcase classname="ctc_loss_fp16" name="mxnet-cu112 1.9.1" time="0.130">
      <failure type="fail" message="MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float">bisect run ctc_loss_fp16 1.9.1 --package mxnet-cu112

Traceback (most recent call last):
  File "&lt;repro&gt;/ctc_loss_fp16.py", line 17, in &lt;module&gt;
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2568, in asnumpy
    check_call(_LIB.MXNDArraySyncCopyToCPU(
  File "&lt;site-packages&gt;/mxnet/base.py", line 246, in check_call
    raise get_last_ffi_error()
mxnet.base.MXNetError: Traceback (most recent call last):
  File "../include/mxnet/././tensor_blob.h", line 255
MXNetError: Check failed: mshadow: :DataType&lt;DType&gt;::kFlag == type_flag_: TBlob.get_with_shape: data type do not match specified type.Expected: half v.s. given float
</failure>
    </testcase>
  </testsuite>
  <testsuite tests="36" failures="17" errors="0" skipped="1" time="97.700" name="customop_fork_hang">
    <testcase classname="customop_fork_hang" name="mxnet 1.0.0.post4" time="5.028">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.0.0.post4

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.1.0.post0" time="5.025">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.1.0.post0

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.2.0" time="5.032">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.2.0

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.2.1.post1" time="5.033">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.2.1.post1

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.3.0.post0" time="5.029">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.3.0.post0

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.3.1" time="5.028">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.3.1

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.4.0.post0" time="5.031">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.4.0.post0

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.4.1" time="5.026">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.4.1

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet 1.5.0" time="0.627" />
    <testcase classname="customop_fork_hang" name="mxnet 1.5.1.post0" time="0.641" />
    <testcase classname="customop_fork_hang" name="mxnet 1.6.0" time="0.679" />
    <testcase classname="customop_fork_hang" name="mxnet 1.7.0.post2" time="0.678" />
    <testcase classname="customop_fork_hang" name="mxnet 1.8.0.post0" time="0.672" />
    <testcase classname="customop_fork_hang" name="mxnet 1.9.0" time="0.676" />
    <testcase classname="customop_fork_hang" name="mxnet 1.9.1" time="0.738" />
    <testcase classname="customop_fork_hang" name="mxnet 2.0.0a0" time="0.691" />
    <testcase classname="customop_fork_hang" name="mxnet 2.0.0b1" time="0.723" />
    <testcase classname="customop_fork_hang" name="mxnet-cu101 1.5.1.post0" time="0.650" />
    <testcase classname="customop_fork_hang" name="mxnet-cu101 1.6.0.post0" time="0.619" />
    <testcase classname="customop_fork_hang" name="mxnet-cu102 2.0.0b1" time="0.724" />
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.0.0.post4" time="5.027">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.0.0.post4 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.1.0" time="5.030">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.1.0 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.2.0" time="5.024">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.2.0 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.2.1.post1" time="5.030">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.2.1.post1 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.3.0.post0" time="5.034">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.3.0.post0 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.3.1" time="5.033">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.3.1 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.4.0.post0" time="5.028">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.4.0.post0 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.4.1" time="5.030">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.4.1 --package mxnet-mkl

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.5.0" time="0.626" />
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.5.1.post0" time="0.667" />
    <testcase classname="customop_fork_hang" name="mxnet-mkl 1.6.0" time="0.632" />
    <testcase classname="customop_fork_hang" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-cu92 1.4.1" time="5.008">
      <failure type="timeout" message="no result within 5 s">bisect run customop_fork_hang 1.4.1 --package mxnet-cu92

STARTED: forking
</failure>
    </testcase>
    <testcase classname="customop_fork_hang" name="mxnet-cu100 1.5.1.post0" time="0.791" />
    <testcase classname="customop_fork_hang" name="mxnet-cu101 1.9.1" time="0.688" />
    <testcase classname="customop_fork_hang" name="mxnet-cu112 1.9.1" time="0.702" />
  </testsuite>
  <testsuite tests="78" failures="8" errors="0" skipped="24" time="5.993" name="import_mxnet">
    <testcase classname="import_mxnet" name="mxnet 1.0.0.post4" time="0.102" />
    <testcase classname="import_mxnet" name="mxnet 1.1.0.post0" time="0.078" />
    <testcase classname="import_mxnet" name="mxnet 1.2.0" time="0.068" />
    <testcase classname="import_mxnet" name="mxnet 1.2.1.post1" time="0.066" />
    <testcase classname="import_mxnet" name="mxnet 1.3.0.post0" time="0.077" />
    <testcase classname="import_mxnet" name="mxnet 1.3.1" time="0.078" />
    <testcase classname="import_mxnet" name="mxnet 1.4.0.post0" time="0.064" />
    <testcase classname="import_mxnet" name="mxnet 1.4.1" time="0.061" />
    <testcase classname="import_mxnet" name="mxnet 1.5.0" time="0.063" />
    <testcase classname="import_mxnet" name="mxnet 1.5.1.post0" time="0.096" />
    <testcase classname="import_mxnet" name="mxnet 1.6.0" time="0.131" />
    <testcase classname="import_mxnet" name="mxnet 1.7.0.post2" time="0.113" />
    <testcase classname="import_mxnet" name="mxnet 1.8.0.post0" time="0.138" />
    <testcase classname="import_mxnet" name="mxnet 1.9.0" time="0.080" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1" time="0.139" />
    <testcase classname="import_mxnet" name="mxnet 2.0.0a0" time="0.093" />
    <testcase classname="import_mxnet" name="mxnet 2.0.0b1" time="0.145" />
    <testcase classname="import_mxnet" name="mxnet-cu101 1.5.1.post0" time="0.075" />
    <testcase classname="import_mxnet" name="mxnet-cu101 1.6.0.post0" time="0.109" />
    <testcase classname="import_mxnet" name="mxnet-cu102 2.0.0b1" time="0.189" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.0.0.post4" time="0.115" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.1.0" time="0.103" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.2.0" time="0.104" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.2.1.post1" time="0.086" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.3.0.post0" time="0.106" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.3.1" time="0.113" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.4.0.post0" time="0.096" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.4.1" time="0.078" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.5.0" time="0.103" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.5.1.post0" time="0.093" />
    <testcase classname="import_mxnet" name="mxnet-mkl 1.6.0" time="0.148" />
    <testcase classname="import_mxnet" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet-cu92 1.4.1" time="0.155" />
    <testcase classname="import_mxnet" name="mxnet-cu100 1.5.1.post0" time="0.103" />
    <testcase classname="import_mxnet" name="mxnet-cu101 1.9.1" time="0.149" />
    <testcase classname="import_mxnet" name="mxnet-cu112 1.9.1" time="0.231" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 1.19.5)" time="0.151" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 1.21.6)" time="0.140" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 1.23.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because the current Python version (3.7.12) does not satisfy Python&gt;=3.8 and numpy==1.23.5 depends on Python&gt;=3.8, we can conclude that numpy==1.23.5 cannot be used. And because you require numpy==1.23.5, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 1.24.0)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because the current Python version (3.7.12) does not satisfy Python&gt;=3.8 and numpy==1.24.0 depends on Python&gt;=3.8, we can conclude that numpy==1.24.0 cannot be used. And because you require numpy==1.24.0, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 1.26.4)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because the current Python version (3.7.12) does not satisfy Python&gt;=3.9 and numpy==1.26.4 depends on Python&gt;=3.9, we can conclude that numpy==1.26.4 cannot be used. And because you require numpy==1.26.4, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.7, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 1.19.5)" time="0.154" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 1.21.6)" time="0.144" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 1.23.5)" time="0.162" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 1.24.0)" time="0.048">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.8 --with numpy==1.24.0

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.  (This may have returned Python scalars in past versions.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 991, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 975, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 671, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
  File "&lt;site-packages&gt;/numpy/__init__.py", line 284, in __getattr__
    raise AttributeError("module {!r} has no attribute "
AttributeError: module 'numpy' has no attribute 'bool'
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 1.26.4)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because the current Python version (3.8.20) does not satisfy Python&gt;=3.9 and numpy==1.26.4 depends on Python&gt;=3.9, we can conclude that numpy==1.26.4 cannot be used. And because you require numpy==1.26.4, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.8, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 1.19.5)" time="0.120" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 1.21.6)" time="0.127" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 1.23.5)" time="0.128" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 1.24.0)" time="0.041">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.9 --with numpy==1.24.0

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.  (This may have returned Python scalars in past versions.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1007, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 986, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 680, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
  File "&lt;site-packages&gt;/numpy/__init__.py", line 284, in __getattr__
    raise AttributeError("module {!r} has no attribute "
AttributeError: module 'numpy' has no attribute 'bool'
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 1.26.4)" time="0.043">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.9 --with numpy==1.26.4

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1007, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 986, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 680, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
  File "&lt;site-packages&gt;/numpy/__init__.py", line 324, in __getattr__
    raise AttributeError(__former_attrs__[attr])
AttributeError: module 'numpy' has no attribute 'bool'.
`np.bool` was a deprecated alias for the builtin `bool`. To avoid this error in existing code, use `bool` by itself. Doing this will not modify any behavior and is safe. If you specifically wanted the numpy scalar type, use `np.bool_` here.
The aliases was originally deprecated in NumPy 1.20; for more details and guidance see the original release note at:
    https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.9, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 1.19.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.19.5 has no wheel for this Python, and does not build: error: incompatible type for argument 1 of ‘_Py_HashDouble’" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 1.21.6)" time="0.173" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 1.23.5)" time="0.255" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 1.24.0)" time="0.088">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.10 --with numpy==1.24.0

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.  (This may have returned Python scalars in past versions.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1027, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1006, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 688, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
  File "&lt;site-packages&gt;/numpy/__init__.py", line 284, in __getattr__
    raise AttributeError("module {!r} has no attribute "
AttributeError: module 'numpy' has no attribute 'bool'. Did you mean: 'bool_'?
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 1.26.4)" time="0.044">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.10 --with numpy==1.26.4

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1027, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1006, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 688, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
  File "&lt;site-packages&gt;/numpy/__init__.py", line 324, in __getattr__
    raise AttributeError(__former_attrs__[attr])
AttributeError: module 'numpy' has no attribute 'bool'.
`np.bool` was a deprecated alias for the builtin `bool`. To avoid this error in existing code, use `bool` by itself. Doing this will not modify any behavior and is safe. If you specifically wanted the numpy scalar type, use `np.bool_` here.
The aliases was originally deprecated in NumPy 1.20; for more details and guidance see the original release note at:
    https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations. Did you mean: 'bool_'?
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.10, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 1.19.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.19.5 has no wheel for this Python, and does not build: error: incompatible type for argument 1 of ‘_Py_HashDouble’" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 1.21.6)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.21.6 has no wheel for this Python, and does not build: error: lvalue required as left operand of assignment" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 1.23.5)" time="0.228" />
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 1.24.0)" time="0.086">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.11 --with numpy==1.24.0

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.  (This may have returned Python scalars in past versions.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1178, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1149, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 690, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
    ^^^^^^^^^^^^^^^^^^^^^^^^^
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
           ^^^^^^^^
  File "&lt;site-packages&gt;/numpy/__init__.py", line 284, in __getattr__
    raise AttributeError("module {!r} has no attribute "
AttributeError: module 'numpy' has no attribute 'bool'. Did you mean: 'bool_'?
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 1.26.4)" time="0.071">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.11 --with numpy==1.26.4

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1178, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1149, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 690, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
    ^^^^^^^^^^^^^^^^^^^^^^^^^
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
           ^^^^^^^^
  File "&lt;site-packages&gt;/numpy/__init__.py", line 324, in __getattr__
    raise AttributeError(__former_attrs__[attr])
AttributeError: module 'numpy' has no attribute 'bool'.
`np.bool` was a deprecated alias for the builtin `bool`. To avoid this error in existing code, use `bool` by itself. Doing this will not modify any behavior and is safe. If you specifically wanted the numpy scalar type, use `np.bool_` here.
The aliases was originally deprecated in NumPy 1.20; for more details and guidance see the original release note at:
    https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations. Did you mean: 'bool_'?
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.11, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 1.19.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.19.5 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 1.21.6)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.21.6 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 1.23.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.23.5 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 1.24.0)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.24.0 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 1.26.4)" time="0.042">
      <failure type="fail" message="AttributeError: module 'numpy' has no attribute 'bool' (onp.bool in mxnet/numpy/utils.py)">bisect run import_mxnet 1.9.1 --python 3.12 --with numpy==1.26.4

&lt;site-packages&gt;/mxnet/numpy/utils.py:37: FutureWarning: In the future `np.bool` will be defined as the corresponding NumPy scalar.
  bool = onp.bool
Traceback (most recent call last):
  File "&lt;repro&gt;/import_mxnet.py", line 9, in &lt;module&gt;
    import mxnet as mx
  File "&lt;frozen importlib._bootstrap&gt;", line 1360, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1331, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 935, in _load_unlocked
  File "&lt;wheelbisect&gt;/harness.py", line 100, in exec_module
    loader.exec_module(module)
  File "&lt;site-packages&gt;/mxnet/__init__.py", line 33, in &lt;module&gt;
    from . import contrib
  File "&lt;site-packages&gt;/mxnet/contrib/__init__.py", line 30, in &lt;module&gt;
    from . import text
  File "&lt;site-packages&gt;/mxnet/contrib/text/__init__.py", line 23, in &lt;module&gt;
    from . import embedding
  File "&lt;site-packages&gt;/mxnet/contrib/text/embedding.py", line 36, in &lt;module&gt;
    from ... import numpy as _mx_np
  File "&lt;site-packages&gt;/mxnet/numpy/__init__.py", line 23, in &lt;module&gt;
    from .multiarray import *  # pylint: disable=wildcard-import
    ^^^^^^^^^^^^^^^^^^^^^^^^^
  File "&lt;site-packages&gt;/mxnet/numpy/multiarray.py", line 47, in &lt;module&gt;
    from .utils import _get_np_op
  File "&lt;site-packages&gt;/mxnet/numpy/utils.py", line 37, in &lt;module&gt;
    bool = onp.bool
           ^^^^^^^^
  File "&lt;site-packages&gt;/numpy/__init__.py", line 324, in __getattr__
    raise AttributeError(__former_attrs__[attr])
AttributeError: module 'numpy' has no attribute 'bool'.
`np.bool` was a deprecated alias for the builtin `bool`. To avoid this error in existing code, use `bool` by itself. Doing this will not modify any behavior and is safe. If you specifically wanted the numpy scalar type, use `np.bool_` here.
The aliases was originally deprecated in NumPy 1.20; for more details and guidance see the original release note at:
    https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations. Did you mean: 'bool_'?
</failure>
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.12, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 1.19.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.19.5 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 1.21.6)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.21.6 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 1.23.5)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.23.5 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 1.24.0)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.24.0 has no wheel for this Python, and does not build: ModuleNotFoundError: No module named 'distutils'" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 1.26.4)" time="0.000">
      <skipped message="does not resolve: does not resolve: numpy==1.26.4 has no wheel for this Python, and does not build: Failed to download and build `numpy==1.26.4`: Failed to resolve requirements from `build-system.requires`: No solution found when resolving: `cython&gt;=0.29.34, &lt;3.1`, `meson-python&gt;=0.15.0, &lt;0.16.0`: Because only cython&lt;=0.29.30 is available and you require cython&gt;=0.29.34,&lt;3.1, we can conclude that your requirements are unsatisfiable" />
    </testcase>
    <testcase classname="import_mxnet" name="mxnet 1.9.1 (Python 3.13, numpy 2.1.3)" time="0.000">
      <skipped message="does not resolve: does not resolve: Because only mxnet==1.9.1 is available and mxnet==1.9.1 depends on numpy&gt;1.16.0,&lt;2.0.0, we can conclude that all versions of mxnet depend on numpy&gt;1.16.0,&lt;2.0.0. And because you require mxnet and numpy==2.1.3, we can conclude that your requirements are unsatisfiable" />
    </testcase>
  </testsuite>
  <testsuite tests="36" failures="3" errors="0" skipped="1" time="3.695" name="load_gpu_params">
    <testcase classname="load_gpu_params" name="mxnet 1.0.0.post4" time="0.108" />
    <testcase classname="load_gpu_params" name="mxnet 1.1.0.post0" time="0.113" />
    <testcase classname="load_gpu_params" name="mxnet 1.2.0" time="0.117" />
    <testcase classname="load_gpu_params" name="mxnet 1.2.1.post1" time="0.075" />
    <testcase classname="load_gpu_params" name="mxnet 1.3.0.post0" time="0.084" />
    <testcase classname="load_gpu_params" name="mxnet 1.3.1" time="0.070" />
    <testcase classname="load_gpu_params" name="mxnet 1.4.0.post0" time="0.072" />
    <testcase classname="load_gpu_params" name="mxnet 1.4.1" time="0.071" />
    <testcase classname="load_gpu_params" name="mxnet 1.5.0" time="0.066" />
    <testcase classname="load_gpu_params" name="mxnet 1.5.1.post0" time="0.123" />
    <testcase classname="load_gpu_params" name="mxnet 1.6.0" time="0.105" />
    <testcase classname="load_gpu_params" name="mxnet 1.7.0.post2" time="0.104" />
    <testcase classname="load_gpu_params" name="mxnet 1.8.0.post0" time="0.130" />
    <testcase classname="load_gpu_params" name="mxnet 1.9.0" time="0.105" />
    <testcase classname="load_gpu_params" name="mxnet 1.9.1" time="0.143" />
    <testcase classname="load_gpu_params" name="mxnet 2.0.0a0" time="0.077" />
    <testcase classname="load_gpu_params" name="mxnet 2.0.0b1" time="0.170" />
    <testcase classname="load_gpu_params" name="mxnet-cu101 1.5.1.post0" time="0.029">
      <failure type="crash" message="SIGABRT: Check failed: device_count_ &gt; 0 (-1 vs. 0) : GPU usage requires at least 1 GPU">bisect run load_gpu_params 1.5.1.post0 --package mxnet-cu101

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:48:20] src/engine/threaded_engine.cc:328: Check failed: device_count_ &gt; 0 (-1 vs. 0) : GPU usage requires at least 1 GPU
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4b09db) [0x7fb3f2eb09db]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b571c) [0x7fb3f4fb571c]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b6304) [0x7fb3f4fb6304]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Chunk::~Chunk()+0x3c2) [0x7fb3f51b5572]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::~NDArray()+0x9a) [0x7fb3f2fe273a]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Copy(mxnet::Context) const+0x2cd) [0x7fb3f51d495d]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*)+0xb41) [0x7fb3f51d6651]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;std::string, std::allocator&lt;std::string&gt; &gt;*)+0xc51) [0x7fb3f51d72f1]
  [bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(MXNDArrayLoad+0x263) [0x7fb3f4f2dc83]


Fatal Python error: Aborted

Current thread 0x00007fb42be16740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 175 in load
  File "&lt;repro&gt;/load_gpu_params.py", line 31 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="load_gpu_params" name="mxnet-cu101 1.6.0.post0" time="0.100" />
    <testcase classname="load_gpu_params" name="mxnet-cu102 2.0.0b1" time="0.219" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.0.0.post4" time="0.089" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.1.0" time="0.105" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.2.0" time="0.120" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.2.1.post1" time="0.106" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.3.0.post0" time="0.124" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.3.1" time="0.109" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.4.0.post0" time="0.106" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.4.1" time="0.084" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.5.0" time="0.103" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.5.1.post0" time="0.185" />
    <testcase classname="load_gpu_params" name="mxnet-mkl 1.6.0" time="0.115" />
    <testcase classname="load_gpu_params" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="load_gpu_params" name="mxnet-cu92 1.4.1" time="0.022">
      <failure type="crash" message="SIGABRT: Check failed: device_count_ &gt; 0 (-1 vs. 0) GPU usage requires at least 1 GPU">bisect run load_gpu_params 1.4.1 --package mxnet-cu92

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:56:54] src/engine/threaded_engine.cc:328: Check failed: device_count_ &gt; 0 (-1 vs. 0) GPU usage requires at least 1 GPU

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40b62a) [0x7f2e5da0b62a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x40bc41) [0x7f2e5da0bc41]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2cc163e) [0x7f2e602c163e]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2cc1e74) [0x7f2e602c1e74]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Chunk::~Chunk()+0x361) [0x7f2e604cd131]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::~NDArray()+0x9a) [0x7f2e5da5a71a]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Copy(mxnet::Context) const+0x2cd) [0x7f2e604f192d]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*)+0xc93) [0x7f2e604f3c83]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;std::string, std::allocator&lt;std::string&gt; &gt;*)+0xc91) [0x7f2e604f79a1]
[bt] (9) &lt;site-packages&gt;/mxnet/libmxnet.so(MXNDArrayLoad+0x263) [0x7f2e602431c3]


Fatal Python error: Aborted

Current thread 0x00007f2e90980740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 175 in load
  File "&lt;repro&gt;/load_gpu_params.py", line 31 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="load_gpu_params" name="mxnet-cu100 1.5.1.post0" time="0.037">
      <failure type="crash" message="SIGABRT: Check failed: device_count_ &gt; 0 (-1 vs. 0) : GPU usage requires at least 1 GPU">bisect run load_gpu_params 1.5.1.post0 --package mxnet-cu100

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:56:36] src/engine/threaded_engine.cc:328: Check failed: device_count_ &gt; 0 (-1 vs. 0) : GPU usage requires at least 1 GPU
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4b04cb) [0x7f06ac8b04cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b50ec) [0x7f06ae9b50ec]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b5cd4) [0x7f06ae9b5cd4]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Chunk::~Chunk()+0x3c2) [0x7f06aebb5022]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::~NDArray()+0x9a) [0x7f06ac9e222a]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Copy(mxnet::Context) const+0x2cd) [0x7f06aebd451d]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*)+0xb41) [0x7f06aebd6211]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::NDArray::Load(dmlc::Stream*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;std::string, std::allocator&lt;std::string&gt; &gt;*)+0xc51) [0x7f06aebd6eb1]
  [bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(MXNDArrayLoad+0x263) [0x7f06ae92d613]


Fatal Python error: Aborted

Current thread 0x00007f06e4f08740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 175 in load
  File "&lt;repro&gt;/load_gpu_params.py", line 31 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="load_gpu_params" name="mxnet-cu101 1.9.1" time="0.129" />
    <testcase classname="load_gpu_params" name="mxnet-cu112 1.9.1" time="0.180" />
  </testsuite>
  <testsuite tests="36" failures="0" errors="0" skipped="1" time="7.218" name="memnet_output">
    <testcase classname="memnet_output" name="mxnet 1.0.0.post4" time="0.116" />
    <testcase classname="memnet_output" name="mxnet 1.1.0.post0" time="0.126" />
    <testcase classname="memnet_output" name="mxnet 1.2.0" time="0.138" />
    <testcase classname="memnet_output" name="mxnet 1.2.1.post1" time="0.158" />
    <testcase classname="memnet_output" name="mxnet 1.3.0.post0" time="0.169" />
    <testcase classname="memnet_output" name="mxnet 1.3.1" time="0.186" />
    <testcase classname="memnet_output" name="mxnet 1.4.0.post0" time="0.132" />
    <testcase classname="memnet_output" name="mxnet 1.4.1" time="0.131" />
    <testcase classname="memnet_output" name="mxnet 1.5.0" time="0.132" />
    <testcase classname="memnet_output" name="mxnet 1.5.1.post0" time="0.221" />
    <testcase classname="memnet_output" name="mxnet 1.6.0" time="0.206" />
    <testcase classname="memnet_output" name="mxnet 1.7.0.post2" time="0.226" />
    <testcase classname="memnet_output" name="mxnet 1.8.0.post0" time="0.184" />
    <testcase classname="memnet_output" name="mxnet 1.9.0" time="0.241" />
    <testcase classname="memnet_output" name="mxnet 1.9.1" time="0.210" />
    <testcase classname="memnet_output" name="mxnet 2.0.0a0" time="0.216" />
    <testcase classname="memnet_output" name="mxnet 2.0.0b1" time="0.252" />
    <testcase classname="memnet_output" name="mxnet-cu101 1.5.1.post0" time="0.141" />
    <testcase classname="memnet_output" name="mxnet-cu101 1.6.0.post0" time="0.174" />
    <testcase classname="memnet_output" name="mxnet-cu102 2.0.0b1" time="0.302" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.0.0.post4" time="0.148" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.1.0" time="0.204" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.2.0" time="0.212" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.2.1.post1" time="0.182" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.3.0.post0" time="0.347" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.3.1" time="0.406" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.4.0.post0" time="0.141" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.4.1" time="0.152" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.5.0" time="0.145" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.5.1.post0" time="0.187" />
    <testcase classname="memnet_output" name="mxnet-mkl 1.6.0" time="0.206" />
    <testcase classname="memnet_output" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="memnet_output" name="mxnet-cu92 1.4.1" time="0.254" />
    <testcase classname="memnet_output" name="mxnet-cu100 1.5.1.post0" time="0.442" />
    <testcase classname="memnet_output" name="mxnet-cu101 1.9.1" time="0.300" />
    <testcase classname="memnet_output" name="mxnet-cu112 1.9.1" time="0.231" />
  </testsuite>
  <testsuite tests="36" failures="19" errors="0" skipped="1" time="2.199" name="pick_empty_segv">
    <testcase classname="pick_empty_segv" name="mxnet 1.0.0.post4" time="0.102" />
    <testcase classname="pick_empty_segv" name="mxnet 1.1.0.post0" time="0.094" />
    <testcase classname="pick_empty_segv" name="mxnet 1.2.0" time="0.066" />
    <testcase classname="pick_empty_segv" name="mxnet 1.2.1.post1" time="0.073" />
    <testcase classname="pick_empty_segv" name="mxnet 1.3.0.post0" time="0.079" />
    <testcase classname="pick_empty_segv" name="mxnet 1.3.1" time="0.075" />
    <testcase classname="pick_empty_segv" name="mxnet 1.4.0.post0" time="0.067" />
    <testcase classname="pick_empty_segv" name="mxnet 1.4.1" time="0.016">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.4.1

Fatal Python error: Segmentation fault

Thread 0x00007f1ae4118740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 98 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.5.0" time="0.013">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.0

Fatal Python error: Segmentation fault

Thread 0x00007f1b8afec740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.5.1.post0" time="0.017">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.1.post0

Fatal Python error: Segmentation fault

Thread 0x00007f59fdc00740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 98 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.6.0" time="0.026">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.6.0

Fatal Python error: Segmentation fault

Thread 0x00007f169da7b740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 114 in _imperative_invoke
  File "&lt;string&gt;", line 91 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.7.0.post2" time="0.017">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.7.0.post2

Fatal Python error: Segmentation fault

Thread 0x00007f29634a8740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2367 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.8.0.post0" time="0.019">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.8.0.post0

Fatal Python error: Segmentation fault

Thread 0x00007fd399ddc740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 97 in _imperative_invoke
  File "&lt;string&gt;", line 87 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.9.0" time="0.015">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.9.0

Fatal Python error: Segmentation fault

Thread 0x00007f1faff7b740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 82 in _imperative_invoke
  File "&lt;string&gt;", line 87 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 1.9.1" time="0.022">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.9.1

Fatal Python error: Segmentation fault

Thread 0x00007f4f85e72740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2372 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 2.0.0a0" time="0.015">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 2.0.0a0

[10:51:24] ../src/storage/storage.cc:199: Using Pooled (Naive) StorageManager for CPU
Fatal Python error: Segmentation fault

Thread 0x00007fa1b7087740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 99 in _imperative_invoke
  File "&lt;string&gt;", line 87 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet 2.0.0b1" time="0.197" />
    <testcase classname="pick_empty_segv" name="mxnet-cu101 1.5.1.post0" time="0.017">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.1.post0 --package mxnet-cu101

Fatal Python error: Segmentation fault

Thread 0x00007f77b6685740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1819 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu101 1.6.0.post0" time="0.018">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.6.0.post0 --package mxnet-cu101

Fatal Python error: Segmentation fault

Thread 0x00007fdb5f9ca740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2353 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu102 2.0.0b1" time="0.193" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.0.0.post4" time="0.079" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.1.0" time="0.079" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.2.0" time="0.083" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.2.1.post1" time="0.180" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.3.0.post0" time="0.230" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.3.1" time="0.159" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.4.0.post0" time="0.070" />
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.4.1" time="0.030">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.4.1 --package mxnet-mkl

Fatal Python error: Segmentation fault

Thread 0x00007f828d9b6740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.5.0" time="0.015">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.0 --package mxnet-mkl

Fatal Python error: Segmentation fault

Thread 0x00007f408e8f6740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 98 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.5.1.post0" time="0.018">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.1.post0 --package mxnet-mkl

Fatal Python error: Segmentation fault

Thread 0x00007fe8e81b2740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 98 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-mkl 1.6.0" time="0.013">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.6.0 --package mxnet-mkl

Fatal Python error: Segmentation fault

Thread 0x00007ff56f89c740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 114 in _imperative_invoke
  File "&lt;string&gt;", line 91 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu92 1.4.1" time="0.017">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.4.1 --package mxnet-cu92

Fatal Python error: Segmentation fault

Thread 0x00007fe78ab63740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu100 1.5.1.post0" time="0.040">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.5.1.post0 --package mxnet-cu100

Fatal Python error: Segmentation fault

Thread 0x00007fcaf9be2740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/_ctypes/ndarray.py", line 92 in _imperative_invoke
  File "&lt;string&gt;", line 89 in pick
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu101 1.9.1" time="0.025">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.9.1 --package mxnet-cu101

Fatal Python error: Segmentation fault

Thread 0x00007fd16948c740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2372 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="pick_empty_segv" name="mxnet-cu112 1.9.1" time="0.020">
      <failure type="crash" message="killed by SIGSEGV">bisect run pick_empty_segv 1.9.1 --package mxnet-cu112

Fatal Python error: Segmentation fault

Thread 0x00007fa5b4703740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2372 in wait_to_read
  File "&lt;repro&gt;/pick_empty_segv.py", line 14 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
  </testsuite>
  <testsuite tests="36" failures="2" errors="0" skipped="4" time="3.690" name="simple_bind">
    <testcase classname="simple_bind" name="mxnet 1.0.0.post4" time="0.086" />
    <testcase classname="simple_bind" name="mxnet 1.1.0.post0" time="0.063" />
    <testcase classname="simple_bind" name="mxnet 1.2.0" time="0.079" />
    <testcase classname="simple_bind" name="mxnet 1.2.1.post1" time="0.078" />
    <testcase classname="simple_bind" name="mxnet 1.3.0.post0" time="0.074" />
    <testcase classname="simple_bind" name="mxnet 1.3.1" time="0.066" />
    <testcase classname="simple_bind" name="mxnet 1.4.0.post0" time="0.061" />
    <testcase classname="simple_bind" name="mxnet 1.4.1" time="0.076" />
    <testcase classname="simple_bind" name="mxnet 1.5.0" time="0.072">
      <failure type="fail" message="RuntimeError: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)">bisect run simple_bind 1.5.0

Traceback (most recent call last):
  File "&lt;site-packages&gt;/mxnet/symbol/symbol.py", line 1623, in simple_bind
    ctypes.byref(exe_handle)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: Error in operator value: [10:46:39] include/mxnet/./tuple.h:202: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2795cb) [0x7f6a1ec795cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27bd58) [0x7f6a1ec7bd58]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x28e0aa2) [0x7f6a212e0aa2]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c8272) [0x7f6a20dc8272]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23caaf5) [0x7f6a20dcaaf5]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::exec::GraphExecutor::Init(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*, std::unordered_map&lt;nnvm::NodeEntry, mxnet::NDArray, nnvm::NodeEntryHash, nnvm::NodeEntryEqual, std::allocator&lt;std::pair&lt;nnvm::NodeEntry const, mxnet::NDArray&gt; &gt; &gt; const&amp;)+0x355) [0x7f6a20db6a15]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::Executor::SimpleBind(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*)+0x8a8) [0x7f6a20db7c48]
 
[...]
ind
    raise RuntimeError(error_msg)
RuntimeError: simple_bind error. Arguments:
data: (1, 12)
Error in operator value: [10:46:39] include/mxnet/./tuple.h:202: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2795cb) [0x7f6a1ec795cb]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27bd58) [0x7f6a1ec7bd58]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x28e0aa2) [0x7f6a212e0aa2]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c8272) [0x7f6a20dc8272]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23caaf5) [0x7f6a20dcaaf5]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::exec::GraphExecutor::Init(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*, std::unordered_map&lt;nnvm::NodeEntry, mxnet::NDArray, nnvm::NodeEntryHash, nnvm::NodeEntryEqual, std::allocator&lt;std::pair&lt;nnvm::NodeEntry const, mxnet::NDArray&gt; &gt; &gt; const&amp;)+0x355) [0x7f6a20db6a15]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::Executor::SimpleBind(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*)+0x8a8) [0x7f6a20db7c48]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXExecutorSimpleBindEx+0x221b) [0x7f6a20d048db]
  [bt] (8) &lt;python&gt;/lib/python3.7/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f6a27a1ad8a]


</failure>
    </testcase>
    <testcase classname="simple_bind" name="mxnet 1.5.1.post0" time="0.083" />
    <testcase classname="simple_bind" name="mxnet 1.6.0" time="0.131" />
    <testcase classname="simple_bind" name="mxnet 1.7.0.post2" time="0.123" />
    <testcase classname="simple_bind" name="mxnet 1.8.0.post0" time="0.086" />
    <testcase classname="simple_bind" name="mxnet 1.9.0" time="0.112" />
    <testcase classname="simple_bind" name="mxnet 1.9.1" time="0.183" />
    <testcase classname="simple_bind" name="mxnet 2.0.0a0" time="0.113">
      <skipped message="absent: AttributeError: module 'mxnet.symbol' has no attribute 'LinearRegressionOutput'" />
    </testcase>
    <testcase classname="simple_bind" name="mxnet 2.0.0b1" time="0.134">
      <skipped message="absent: AttributeError: module 'mxnet' has no attribute 'mod'" />
    </testcase>
    <testcase classname="simple_bind" name="mxnet-cu101 1.5.1.post0" time="0.089" />
    <testcase classname="simple_bind" name="mxnet-cu101 1.6.0.post0" time="0.108" />
    <testcase classname="simple_bind" name="mxnet-cu102 2.0.0b1" time="0.170">
      <skipped message="absent: AttributeError: module 'mxnet' has no attribute 'mod'" />
    </testcase>
    <testcase classname="simple_bind" name="mxnet-mkl 1.0.0.post4" time="0.074" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.1.0" time="0.064" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.2.0" time="0.091" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.2.1.post1" time="0.110" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.3.0.post0" time="0.146" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.3.1" time="0.116" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.4.0.post0" time="0.105" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.4.1" time="0.110" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.5.0" time="0.067">
      <failure type="fail" message="RuntimeError: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)">bisect run simple_bind 1.5.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;site-packages&gt;/mxnet/symbol/symbol.py", line 1623, in simple_bind
    ctypes.byref(exe_handle)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 253, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: Error in operator value: [10:55:25] include/mxnet/./tuple.h:202: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b2ab) [0x7f1c7ca5b2ab]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2c5243) [0x7f1c7cac5243]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2989e72) [0x7f1c7f189e72]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x246fd62) [0x7f1c7ec6fd62]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24725e5) [0x7f1c7ec725e5]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::exec::GraphExecutor::Init(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*, std::unordered_map&lt;nnvm::NodeEntry, mxnet::NDArray, nnvm::NodeEntryHash, nnvm::NodeEntryEqual, std::allocator&lt;std::pair&lt;nnvm::NodeEntry const, mxnet::NDArray&gt; &gt; &gt; const&amp;)+0x365) [0x7f1c7ec5e295]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::Executor::SimpleBind(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*)+0x8a8) [0x7f1c7ec5f508]
 
[...]
ind
    raise RuntimeError(error_msg)
RuntimeError: simple_bind error. Arguments:
data: (1, 12)
Error in operator value: [10:55:25] include/mxnet/./tuple.h:202: Check failed: i &gt;= 0 &amp;&amp; i &lt; ndim(): index = 0 must be in range [0, -1)
Stack trace:
  [bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25b2ab) [0x7f1c7ca5b2ab]
  [bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2c5243) [0x7f1c7cac5243]
  [bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2989e72) [0x7f1c7f189e72]
  [bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x246fd62) [0x7f1c7ec6fd62]
  [bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24725e5) [0x7f1c7ec725e5]
  [bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::exec::GraphExecutor::Init(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*, std::unordered_map&lt;nnvm::NodeEntry, mxnet::NDArray, nnvm::NodeEntryHash, nnvm::NodeEntryEqual, std::allocator&lt;std::pair&lt;nnvm::NodeEntry const, mxnet::NDArray&gt; &gt; &gt; const&amp;)+0x365) [0x7f1c7ec5e295]
  [bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(mxnet::Executor::SimpleBind(nnvm::Symbol, mxnet::Context const&amp;, std::map&lt;std::string, mxnet::Context, std::less&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::Context&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::vector&lt;mxnet::Context, std::allocator&lt;mxnet::Context&gt; &gt; const&amp;, std::unordered_map&lt;std::string, mxnet::TShape, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::TShape&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::unordered_map&lt;std::string, int, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, int&gt; &gt; &gt; const&amp;, std::vector&lt;mxnet::OpReqType, std::allocator&lt;mxnet::OpReqType&gt; &gt; const&amp;, std::unordered_set&lt;std::string, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::string&gt; &gt; const&amp;, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::vector&lt;mxnet::NDArray, std::allocator&lt;mxnet::NDArray&gt; &gt;*, std::unordered_map&lt;std::string, mxnet::NDArray, std::hash&lt;std::string&gt;, std::equal_to&lt;std::string&gt;, std::allocator&lt;std::pair&lt;std::string const, mxnet::NDArray&gt; &gt; &gt;*, mxnet::Executor*)+0x8a8) [0x7f1c7ec5f508]
  [bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(MXExecutorSimpleBindEx+0x221b) [0x7f1c7ebae6fb]
  [bt] (8) &lt;python&gt;/lib/python3.7/lib-dynload/../../libffi.so.8(+0x6d8a) [0x7f1c8492ad8a]


</failure>
    </testcase>
    <testcase classname="simple_bind" name="mxnet-mkl 1.5.1.post0" time="0.122" />
    <testcase classname="simple_bind" name="mxnet-mkl 1.6.0" time="0.106" />
    <testcase classname="simple_bind" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="simple_bind" name="mxnet-cu92 1.4.1" time="0.168" />
    <testcase classname="simple_bind" name="mxnet-cu100 1.5.1.post0" time="0.130" />
    <testcase classname="simple_bind" name="mxnet-cu101 1.9.1" time="0.162" />
    <testcase classname="simple_bind" name="mxnet-cu112 1.9.1" time="0.132" />
  </testsuite>
  <testsuite tests="36" failures="8" errors="0" skipped="1" time="3.437" name="softmax_grad_add">
    <testcase classname="softmax_grad_add" name="mxnet 1.0.0.post4" time="0.016">
      <failure type="crash" message="SIGABRT: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.0.0.post4

[10:49:14] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:49:14] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3e2697c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x293e4d) [0x7f3e26a93e4d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3e28be0d8d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x235b123) [0x7f3e28b5b123]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3e28b6014d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3e28b64589]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3e28b614ab]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3e260f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3e3071a1f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3e3079a8ec]

[10:49:14] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:49:14] src/engine/./threaded_engine.h:359: [10:49:14] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3e2697c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x293e4d) [0x7f3e26a93e4d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3e28be0d8d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x235b123) [0x7f3e28b5b123]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3e28b6014d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3e28b64589]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3e28b614ab]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3e260f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3e3071a1f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3e3079a8ec]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3e2697c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f3e28b603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3e28b64589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3e28b614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3e260f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3e3071a1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3e3079a8ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:49:14] src/engine/./threaded_engine.h:359: [10:49:14] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3e2697c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x293e4d) [0x7f3e26a93e4d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3e28be0d8d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x235b123) [0x7f3e28b5b123]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3e28b6014d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3e28b64589]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3e28b614ab]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3e260f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3e3071a1f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3e3079a8ec]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3e2697c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f3e28b603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3e28b64589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3e28b614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3e260f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3e3071a1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3e3079a8ec]

Fatal Python error: Aborted

Thread 0x00007f3e3068e740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 863 in _sync_copyfrom
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 698 in _set_nd_basic_indexing
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 437 in __setitem__
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2245 in array
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 146 in array
  File "&lt;repro&gt;/softmax_grad_add.py", line 17 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet 1.1.0.post0" time="0.021">
      <failure type="crash" message="SIGABRT: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.1.0.post0

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:49:15] src/engine/./threaded_engine.h:359: [10:49:15] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7ff12df92112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7ff12df92738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x3ed5bd) [0x7ff12e1ed5bd]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x238293d) [0x7ff13018293d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2304593) [0x7ff130104593]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230add2) [0x7ff13010add2]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7ff13010f479]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7ff13010c12b]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7ff12d6f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7ff1378441f5]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7ff12df92112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7ff12df92738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230b073) [0x7ff13010b073]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7ff13010f479]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7ff13010c12b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7ff12d6f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7ff1378441f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7ff1378c48ec]


Fatal Python error: Aborted

Thread 0x00007ff1377b8740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 863 in _sync_copyfrom
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 698 in _set_nd_basic_indexing
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 437 in __setitem__
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2245 in array
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 146 in array
  File "&lt;repro&gt;/softmax_grad_add.py", line 17 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet 1.2.0" time="0.082">
      <failure type="fail" message="MXNetError: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.2.0

Traceback (most recent call last):
  File "&lt;repro&gt;/softmax_grad_add.py", line 18, in &lt;module&gt;
    got = logits.grad.asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1876, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:15] src/operator/nn/./softmax-inl.h:267: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1c05f2) [0x7f93219c05f2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1c0bd8) [0x7f93219c0bd8]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x5a653d) [0x7f9321da653d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27fc2c0) [0x7f9323ffc2c0]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x277ab23) [0x7f9323f7ab23]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2782964) [0x7f9323f82964]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2786471) [0x7f9323f86471]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x278302b) [0x7f9323f8302b]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f93210f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f932b99f1f5]


</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet 1.2.1.post1" time="0.076">
      <failure type="fail" message="MXNetError: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.2.1.post1

Traceback (most recent call last):
  File "&lt;repro&gt;/softmax_grad_add.py", line 18, in &lt;module&gt;
    got = logits.grad.asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1876, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:49:52] src/operator/nn/./softmax-inl.h:267: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1cd69a) [0x7ff4ab7cd69a]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1cdcd1) [0x7ff4ab7cdcd1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x55ac25) [0x7ff4abb5ac25]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x250d47c) [0x7ff4adb0d47c]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24865a9) [0x7ff4ada865a9]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x248fb64) [0x7ff4ada8fb64]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2493862) [0x7ff4ada93862]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2490274) [0x7ff4ada90274]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7ff4aaef5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7ff4b4ad11f5]


</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet 1.3.0.post0" time="0.075" />
    <testcase classname="softmax_grad_add" name="mxnet 1.3.1" time="0.087" />
    <testcase classname="softmax_grad_add" name="mxnet 1.4.0.post0" time="0.059" />
    <testcase classname="softmax_grad_add" name="mxnet 1.4.1" time="0.065" />
    <testcase classname="softmax_grad_add" name="mxnet 1.5.0" time="0.067" />
    <testcase classname="softmax_grad_add" name="mxnet 1.5.1.post0" time="0.069" />
    <testcase classname="softmax_grad_add" name="mxnet 1.6.0" time="0.085" />
    <testcase classname="softmax_grad_add" name="mxnet 1.7.0.post2" time="0.079" />
    <testcase classname="softmax_grad_add" name="mxnet 1.8.0.post0" time="0.118" />
    <testcase classname="softmax_grad_add" name="mxnet 1.9.0" time="0.086" />
    <testcase classname="softmax_grad_add" name="mxnet 1.9.1" time="0.225" />
    <testcase classname="softmax_grad_add" name="mxnet 2.0.0a0" time="0.113" />
    <testcase classname="softmax_grad_add" name="mxnet 2.0.0b1" time="0.226" />
    <testcase classname="softmax_grad_add" name="mxnet-cu101 1.5.1.post0" time="0.080" />
    <testcase classname="softmax_grad_add" name="mxnet-cu101 1.6.0.post0" time="0.104" />
    <testcase classname="softmax_grad_add" name="mxnet-cu102 2.0.0b1" time="0.142" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.0.0.post4" time="0.016">
      <failure type="crash" message="SIGABRT: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.0.0.post4 --package mxnet-mkl

[10:53:54] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:54] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f8d445849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2a0c3d) [0x7f8d446a0c3d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f8d467c86ed]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2342953) [0x7f8d46742953]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f8d4674797d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f8d4674bdb9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f8d46748cdb]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8d3a8f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8d4e1731f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8d4e1f38ec]

[10:53:54] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:54] src/engine/./threaded_engine.h:359: [10:53:54] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f8d445849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2a0c3d) [0x7f8d446a0c3d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f8d467c86ed]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2342953) [0x7f8d46742953]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f8d4674797d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f8d4674bdb9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f8d46748cdb]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8d3a8f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8d4e1731f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8d4e1f38ec]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f8d445849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7f8d46747c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f8d4674bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f8d46748cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8d3a8f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8d4e1731f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8d4e1f38ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:54] src/engine/./threaded_engine.h:359: [10:53:54] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f8d445849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2a0c3d) [0x7f8d446a0c3d]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f8d467c86ed]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2342953) [0x7f8d46742953]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f8d4674797d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f8d4674bdb9]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f8d46748cdb]
[bt] (7) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8d3a8f5d0f]
[bt] (8) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8d4e1731f5]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8d4e1f38ec]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f8d445849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7f8d46747c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f8d4674bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f8d46748cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f8d3a8f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f8d4e1731f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f8d4e1f38ec]

Fatal Python error: Aborted

Thread 0x00007f8d4e0e7740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 863 in _sync_copyfrom
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 698 in _set_nd_basic_indexing
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 437 in __setitem__
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2245 in array
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 146 in array
  File "&lt;repro&gt;/softmax_grad_add.py", line 17 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.1.0" time="0.018">
      <failure type="crash" message="SIGABRT: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.1.0 --package mxnet-mkl

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:55] src/engine/./threaded_engine.h:359: [10:53:55] src/operator/nn/./softmax-inl.h:265: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7f4e9035fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7f4e90360208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x3d6ccd) [0x7f4e905d6ccd]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233164d) [0x7f4e9253164d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22b3aa3) [0x7f4e924b3aa3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba21d) [0x7f4e924ba21d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7f4e924be8a9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7f4e924bb57b]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f4e866f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f4e985ee1f5]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7f4e9035fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7f4e90360208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba4c4) [0x7f4e924ba4c4]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7f4e924be8a9]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7f4e924bb57b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f4e866f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f4e985ee1f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f4e9866e8ec]


Fatal Python error: Aborted

Thread 0x00007f4e98562740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 863 in _sync_copyfrom
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 698 in _set_nd_basic_indexing
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 437 in __setitem__
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 2245 in array
  File "&lt;site-packages&gt;/mxnet/ndarray/utils.py", line 146 in array
  File "&lt;repro&gt;/softmax_grad_add.py", line 17 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.2.0" time="0.072">
      <failure type="fail" message="MXNetError: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.2.0 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/softmax_grad_add.py", line 18, in &lt;module&gt;
    got = logits.grad.asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1876, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:53:54] src/operator/nn/./softmax-inl.h:267: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17ec9d) [0x7f1bd357ec9d]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17f068) [0x7f1bd357f068]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x5bbe6d) [0x7f1bd39bbe6d]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2825020) [0x7f1bd5c25020]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27a3b13) [0x7f1bd5ba3b13]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27ab954) [0x7f1bd5bab954]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27af461) [0x7f1bd5baf461]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x27ac01b) [0x7f1bd5bac01b]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f1bc90f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f1bdbd7e1f5]


</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.2.1.post1" time="0.098">
      <failure type="fail" message="MXNetError: Check failed: req[0] != kAddTo (3 vs. 3)">bisect run softmax_grad_add 1.2.1.post1 --package mxnet-mkl

Traceback (most recent call last):
  File "&lt;repro&gt;/softmax_grad_add.py", line 18, in &lt;module&gt;
    got = logits.grad.asnumpy()
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 1876, in asnumpy
    ctypes.c_size_t(data.size)))
  File "&lt;site-packages&gt;/mxnet/base.py", line 149, in check_call
    raise MXNetError(py_str(_LIB.MXGetLastError()))
mxnet.base.MXNetError: [10:54:40] src/operator/nn/./softmax-inl.h:267: Check failed: req[0] != kAddTo (3 vs. 3) 

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1a11c4) [0x7f97eb5a11c4]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1a15c1) [0x7f97eb5a15c1]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x586d15) [0x7f97eb986d15]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x25560ab) [0x7f97ed9560ab]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24ceff9) [0x7f97ed8ceff9]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24d85b4) [0x7f97ed8d85b4]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24dc2b2) [0x7f97ed8dc2b2]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x24d8cc4) [0x7f97ed8d8cc4]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f97e10f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f97f3a5e1f5]


</failure>
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.3.0.post0" time="0.168" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.3.1" time="0.132" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.4.0.post0" time="0.078" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.4.1" time="0.074" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.5.0" time="0.065" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.5.1.post0" time="0.106" />
    <testcase classname="softmax_grad_add" name="mxnet-mkl 1.6.0" time="0.133" />
    <testcase classname="softmax_grad_add" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="softmax_grad_add" name="mxnet-cu92 1.4.1" time="0.104" />
    <testcase classname="softmax_grad_add" name="mxnet-cu100 1.5.1.post0" time="0.240" />
    <testcase classname="softmax_grad_add" name="mxnet-cu101 1.9.1" time="0.138" />
    <testcase classname="softmax_grad_add" name="mxnet-cu112 1.9.1" time="0.120" />
  </testsuite>
  <testsuite tests="36" failures="5" errors="0" skipped="9" time="3.562" name="unravel_wildcard">
    <testcase classname="unravel_wildcard" name="mxnet 1.0.0.post4" time="0.057">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.1.0.post0" time="0.055">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.2.0" time="0.069">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.2.1.post1" time="0.063">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.3.0.post0" time="0.080" />
    <testcase classname="unravel_wildcard" name="mxnet 1.3.1" time="0.068" />
    <testcase classname="unravel_wildcard" name="mxnet 1.4.0.post0" time="0.058">
      <failure type="fail" message="BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]">bisect run unravel_wildcard 1.4.0.post0

BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]
</failure>
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.4.1" time="0.058">
      <failure type="fail" message="BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]">bisect run unravel_wildcard 1.4.1

BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]
</failure>
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet 1.5.0" time="0.067" />
    <testcase classname="unravel_wildcard" name="mxnet 1.5.1.post0" time="0.082" />
    <testcase classname="unravel_wildcard" name="mxnet 1.6.0" time="0.125" />
    <testcase classname="unravel_wildcard" name="mxnet 1.7.0.post2" time="0.132" />
    <testcase classname="unravel_wildcard" name="mxnet 1.8.0.post0" time="0.090" />
    <testcase classname="unravel_wildcard" name="mxnet 1.9.0" time="0.110" />
    <testcase classname="unravel_wildcard" name="mxnet 1.9.1" time="0.149" />
    <testcase classname="unravel_wildcard" name="mxnet 2.0.0a0" time="0.114" />
    <testcase classname="unravel_wildcard" name="mxnet 2.0.0b1" time="0.174" />
    <testcase classname="unravel_wildcard" name="mxnet-cu101 1.5.1.post0" time="0.078" />
    <testcase classname="unravel_wildcard" name="mxnet-cu101 1.6.0.post0" time="0.112" />
    <testcase classname="unravel_wildcard" name="mxnet-cu102 2.0.0b1" time="0.184" />
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.0.0.post4" time="0.059">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.1.0" time="0.057">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.2.0" time="0.077">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.2.1.post1" time="0.105">
      <skipped message="absent: AttributeError: module 'mxnet.ndarray' has no attribute 'unravel_index'" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.3.0.post0" time="0.110" />
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.3.1" time="0.215" />
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.4.0.post0" time="0.089">
      <failure type="fail" message="BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]">bisect run unravel_wildcard 1.4.0.post0 --package mxnet-mkl

BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]
</failure>
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.4.1" time="0.103">
      <failure type="fail" message="BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]">bisect run unravel_wildcard 1.4.1 --package mxnet-mkl

BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]
</failure>
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.5.0" time="0.078" />
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.5.1.post0" time="0.100" />
    <testcase classname="unravel_wildcard" name="mxnet-mkl 1.6.0" time="0.112" />
    <testcase classname="unravel_wildcard" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-cu92 1.4.1" time="0.099">
      <failure type="fail" message="BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]">bisect run unravel_wildcard 1.4.1 --package mxnet-cu92

BUG: got [[0, 0, 0], [7, 3, 1]], expected [[0, 2, 4], [7, 3, 1]]
</failure>
    </testcase>
    <testcase classname="unravel_wildcard" name="mxnet-cu100 1.5.1.post0" time="0.102" />
    <testcase classname="unravel_wildcard" name="mxnet-cu101 1.9.1" time="0.198" />
    <testcase classname="unravel_wildcard" name="mxnet-cu112 1.9.1" time="0.133" />
  </testsuite>
  <testsuite tests="36" failures="17" errors="0" skipped="1" time="3.519" name="waitall_swallows_error">
    <testcase classname="waitall_swallows_error" name="mxnet 1.0.0.post4" time="0.021">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive">bisect run waitall_swallows_error 1.0.0.post4

[10:49:15] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:49:15] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3a5517c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f3a5538cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f3a5538da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3a573e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f3a57357fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3a5736014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3a57364589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3a573614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3a548f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3a5ee5c1f5]

[10:49:15] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:49:15] src/engine/./threaded_engine.h:359: [10:49:15] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3a5517c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f3a5538cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f3a5538da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3a573e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f3a57357fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3a5736014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3a57364589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3a573614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3a548f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3a5ee5c1f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3a5517c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f3a573603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3a57364589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3a573614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3a548f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3a5ee5c1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3a5eedc8ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:49:15] src/engine/./threaded_engine.h:359: [10:49:15] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3a5517c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38cfec) [0x7f3a5538cfec]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x38da5a) [0x7f3a5538da5a]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23e0d8d) [0x7f3a573e0d8d]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2357fc3) [0x7f3a57357fc3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x236014d) [0x7f3a5736014d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3a57364589]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3a573614ab]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3a548f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3a5ee5c1f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x17c98c) [0x7f3a5517c98c]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23603f4) [0x7f3a573603f4]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2364589) [0x7f3a57364589]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23614ab) [0x7f3a573614ab]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f3a548f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f3a5ee5c1f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f3a5eedc8ec]

Fatal Python error: Aborted

Thread 0x00007f3a5edd0740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 160 in waitall
  File "&lt;repro&gt;/waitall_swallows_error.py", line 15 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.1.0.post0" time="0.025">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive">bisect run waitall_swallows_error 1.1.0.post0

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:49:16] src/engine/./threaded_engine.h:359: [10:49:16] src/operator/random/./sample_op.h:297: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7fad11992112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7fad11992738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e5d8c) [0x7fad11ce5d8c]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4e67fa) [0x7fad11ce67fa]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x238293d) [0x7fad13b8293d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23045d3) [0x7fad13b045d3]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230add2) [0x7fad13b0add2]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7fad13b0f479]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7fad13b0c12b]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fad110f5d0f]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192112) [0x7fad11992112]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x192738) [0x7fad11992738]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230b073) [0x7fad13b0b073]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230f479) [0x7fad13b0f479]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x230c12b) [0x7fad13b0c12b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7fad110f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7fad1b28f1f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7fad1b30f8ec]


Fatal Python error: Aborted

Thread 0x00007fad1b203740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 160 in waitall
  File "&lt;repro&gt;/waitall_swallows_error.py", line 15 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.2.0" time="0.071">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.2.0

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.2.1.post1" time="0.071">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.2.1.post1

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.3.0.post0" time="0.066">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.3.0.post0

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.3.1" time="0.083">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.3.1

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.4.0.post0" time="0.063">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.4.0.post0

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.4.1" time="0.061">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.4.1

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet 1.5.0" time="0.072" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.5.1.post0" time="0.084" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.6.0" time="0.137" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.7.0.post2" time="0.079" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.8.0.post0" time="0.118" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.9.0" time="0.109" />
    <testcase classname="waitall_swallows_error" name="mxnet 1.9.1" time="0.196" />
    <testcase classname="waitall_swallows_error" name="mxnet 2.0.0a0" time="0.110" />
    <testcase classname="waitall_swallows_error" name="mxnet 2.0.0b1" time="0.321" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu101 1.5.1.post0" time="0.079" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu101 1.6.0.post0" time="0.087" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu102 2.0.0b1" time="0.164" />
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.0.0.post4" time="0.021">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive">bisect run waitall_swallows_error 1.0.0.post4 --package mxnet-mkl

[10:53:55] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:55] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f1445d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7f1445f9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7f1445f9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f1447fc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7f1447f3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f1447f4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f1447f4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f1447f48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f143c0f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f144fa921f5]

[10:53:55] /home/travis/build/dmlc/mxnet-distro/mxnet-build/dmlc-core/include/dmlc/logging.h:308: [10:53:55] src/engine/./threaded_engine.h:359: [10:53:55] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f1445d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7f1445f9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7f1445f9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f1447fc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7f1447f3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f1447f4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f1447f4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f1447f48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f143c0f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f144fa921f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f1445d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7f1447f47c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f1447f4bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f1447f48cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f143c0f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f144fa921f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f144fb128ec]

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:55] src/engine/./threaded_engine.h:359: [10:53:55] src/operator/random/./sample_op.h:295: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f1445d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39bd5c) [0x7f1445f9bd5c]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x39c7fa) [0x7f1445f9c7fa]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x23c86ed) [0x7f1447fc86ed]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233f7f3) [0x7f1447f3f7f3]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234797d) [0x7f1447f4797d]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f1447f4bdb9]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f1447f48cdb]
[bt] (8) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f143c0f5d0f]
[bt] (9) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f144fa921f5]

A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 7 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x1849dc) [0x7f1445d849dc]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2347c24) [0x7f1447f47c24]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x234bdb9) [0x7f1447f4bdb9]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x2348cdb) [0x7f1447f48cdb]
[bt] (4) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7f143c0f5d0f]
[bt] (5) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7f144fa921f5]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7f144fb128ec]

Fatal Python error: Aborted

Thread 0x00007f144fa06740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 160 in waitall
  File "&lt;repro&gt;/waitall_swallows_error.py", line 15 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.1.0" time="0.021">
      <failure type="crash" message="SIGABRT: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive">bisect run waitall_swallows_error 1.1.0 --package mxnet-mkl

terminate called after throwing an instance of 'dmlc::Error'
  what():  [10:53:56] src/engine/./threaded_engine.h:359: [10:53:56] src/operator/random/./sample_op.h:297: Check failed: param.scale &gt; 0 (-2 vs. 0) scale parameter in gaussian has to be positive

Stack trace returned 10 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7ff5b1d5fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7ff5b1d60208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4cfe9c) [0x7ff5b20cfe9c]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x4d093a) [0x7ff5b20d093a]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x233164d) [0x7ff5b3f3164d]
[bt] (5) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22b3a63) [0x7ff5b3eb3a63]
[bt] (6) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba21d) [0x7ff5b3eba21d]
[bt] (7) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7ff5b3ebe8a9]
[bt] (8) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7ff5b3ebb57b]
[bt] (9) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7ff5a80f5d0f]


A fatal error occurred in asynchronous engine operation. If you do not know what caused this error, you can try set environment variable MXNET_ENGINE_TYPE to NaiveEngine and run with debugger (i.e. gdb). This will force all operations to be synchronous and backtrace will give you the series of calls that lead to this error. Remember to set MXNET_ENGINE_TYPE back to empty after debugging.

Stack trace returned 8 entries:
[bt] (0) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x15fbe2) [0x7ff5b1d5fbe2]
[bt] (1) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x160208) [0x7ff5b1d60208]
[bt] (2) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22ba4c4) [0x7ff5b3eba4c4]
[bt] (3) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22be8a9) [0x7ff5b3ebe8a9]
[bt] (4) &lt;site-packages&gt;/mxnet/libmxnet.so(+0x22bb57b) [0x7ff5b3ebb57b]
[bt] (5) &lt;python&gt;/bin/../lib/libstdc++.so.6(+0xf5d0f) [0x7ff5a80f5d0f]
[bt] (6) /lib/x86_64-linux-gnu/libc.so.6(+0x891f5) [0x7ff5ba08e1f5]
[bt] (7) /lib/x86_64-linux-gnu/libc.so.6(+0x1098ec) [0x7ff5ba10e8ec]


Fatal Python error: Aborted

Thread 0x00007ff5ba002740 (most recent call first):
  File "&lt;site-packages&gt;/mxnet/ndarray/ndarray.py", line 160 in waitall
  File "&lt;repro&gt;/waitall_swallows_error.py", line 15 in &lt;module&gt;
  File "&lt;wheelbisect&gt;/harness.py", line 170 in run_script
  File "&lt;wheelbisect&gt;/harness.py", line 230 in main
  File "&lt;wheelbisect&gt;/harness.py", line 249 in &lt;module&gt;
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.2.0" time="0.086">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.2.0 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.2.1.post1" time="0.103">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.2.1.post1 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.3.0.post0" time="0.108">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.3.0.post0 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.3.1" time="0.091">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.3.1 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.4.0.post0" time="0.109">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.4.0.post0 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.4.1" time="0.101">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.4.1 --package mxnet-mkl

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.5.0" time="0.080" />
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.5.1.post0" time="0.133" />
    <testcase classname="waitall_swallows_error" name="mxnet-mkl 1.6.0" time="0.174" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu90 1.0.0.post4" time="0.000">
      <skipped message="unavailable: no CUDA 9.0 runtime: conda-forge has no cudatoolkit=9.0; supply a folder that holds libcudart.so.9.0 with --cuda-runtime" />
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-cu92 1.4.1" time="0.080">
      <failure type="fail" message="BUG: waitall() was silent, asnumpy() raised">bisect run waitall_swallows_error 1.4.1 --package mxnet-cu92

BUG: waitall() was silent, asnumpy() raised
</failure>
    </testcase>
    <testcase classname="waitall_swallows_error" name="mxnet-cu100 1.5.1.post0" time="0.104" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu101 1.9.1" time="0.129" />
    <testcase classname="waitall_swallows_error" name="mxnet-cu112 1.9.1" time="0.162" />
  </testsuite>
</testsuites>
