import java.io.*;
import java.util.*;

public class Main {
    static int[][] arr = new int[100][100];
    static int n = 3, m = 3;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken()) - 1;
        int c = Integer.parseInt(st.nextToken()) - 1;
        int k = Integer.parseInt(st.nextToken());
        for (int i = 0; i < 3; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 3; j++) {
                arr[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        // board: arr first=-1

        int answer = -1;
        for (int time = 0; time <= 100; time++) {
            if (arr[r][c] == k) {
                answer = time;
                break;
            }
            if (time == 100) break;
            int[][] copy = new int[100][100];
            int len = 0;
            if (n >= m) {
                for (int i = 0; i < n; i++) {
                    int[] count = new int[101];
                    for (int j = 0; j < m; j++) count[arr[i][j]]++;
                    List<Integer> line = makeLine(count, m);
                    for (int j = 0; j < line.size(); j++) copy[i][j] = line.get(j);
                    len = Math.max(len, line.size());
                }
                m = len;
            } else {
                for (int j = 0; j < m; j++) {
                    int[] count = new int[101];
                    for (int i = 0; i < n; i++) count[arr[i][j]]++;
                    List<Integer> line = makeLine(count, n);
                    for (int i = 0; i < line.size(); i++) copy[i][j] = line.get(i);
                    len = Math.max(len, line.size());
                }
                n = len;
            }
            arr = copy;
            // board: arr/copy steps=2
        }
        System.out.println(answer);
    }

    // 등장 횟수가 적은 것부터, 같으면 수가 작은 것부터
    static List<Integer> makeLine(int[] count, int most) {
        List<Integer> line = new ArrayList<>();
        for (int times = 1; times <= most; times++) {
            for (int num = 1; num <= 100; num++) {
                if (count[num] == times && line.size() < 100) {
                    line.add(num);
                    line.add(times);
                }
            }
        }
        return line;
    }
}
